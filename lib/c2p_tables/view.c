#include "c2p_tables/view.h"

#include "c2p_tables/tunnel.h"

#include <stdlib.h>

enum { BOB_PLANES = 3, TONE_SHIFT = 3 };

size_t tm_uv_chunky_bytes(const tm_uv_shape *shape)
{
    return (size_t)shape->view_width / tm_uv_group_pixels(shape) * shape->view_rows *
           tm_chunky_group_words(shape->mode->format) * 2;
}

static uint16_t texel_at(const tm_uv_table *table, const uint8_t *texture, tm_uv_view view,
                         size_t pixel)
{
    const uint32_t shift = pixel % 2 ? 0 : tm_uv_left_shift(table);
    if (table->layer[pixel] < TM_UV_FIRST_LAYER)
        return 0;
    const tm_uv_address address = tm_uv_address_of(table, pixel);
    const tm_uv_strip *strip = &table->strips[address.strip];
    const uint32_t widest = table->strips[0].width,
                   u = (view.u * strip->width + widest / 2) / widest;
    return tm_load16(texture + tm_uv_strip_offset(table, address.strip) +
                     (view.v * strip->pitch + u) * table->layers * 2 + address.offset + shift);
}

void tm_uv_draw(const tm_uv_table *table, const uint8_t *texture, tm_uv_view view, uint8_t *chunky)
{
    const tm_uv_shape *shape = &table->shape;
    const unsigned count = tm_uv_group_pixels(shape), half = count / 2;
    const unsigned left_mask = tm_texel_left_mask(shape->mode->texel);
    for (size_t i = 0; i < (size_t)shape->view_width * shape->view_rows; i++) {
        const size_t pixel =
            (view.y + i / shape->view_width) * shape->width + view.x + i % shape->view_width;
        const unsigned texel = texel_at(table, texture, view, pixel), x = (unsigned)(i % count);
        const unsigned own_bits = texel & (x % 2 ? ~left_mask : left_mask);
        uint8_t *group = chunky + i / count * tm_chunky_group_words(shape->mode->format) * 2;
        if (shape->mode->code == TM_CODE_WORDS)
            tm_store16(group + x * 2, texel);
        else if (shape->mode->code == TM_CODE_BYTES)
            group[x % half * 2 + x / half] = (uint8_t)(x % 2 ? texel : texel >> 8);
        else if (shape->mode->code == TM_CODE_PAIRS)
            group[x % half / 2 * 2 + x / half] |= (uint8_t)own_bits;
        else
            tm_store16(group + x / 2 * 2, tm_load16(group + x / 2 * 2) | own_bits);
    }
}

void tm_uv_bobs_write(tm_buffer *out, const tm_uv_table *table, const tm_pass *tones)
{
    const uint32_t width = table->shape.width;
    for (size_t row = 0; row < tm_uv_pixels(&table->shape); row += width)
        for (unsigned plane = 0; plane < BOB_PLANES; plane++)
            for (size_t first = row; first < row + width; first += 8) {
                unsigned byte = 0;
                for (size_t i = first; i < first + 8; i++) {
                    const unsigned bits = (tones ? tm_pass_tone(tones, i) : 0) << 1 | 1;
                    byte =
                        byte << 1 | (table->layer[i] >= TM_UV_FIRST_LAYER ? bits >> plane & 1 : 0);
                }
                tm_put8(out, byte);
            }
}

// Bit 0 is the mask, and the tone follows.
static unsigned bob_bits(const tm_uv_screen *screen, uint32_t x, uint32_t y)
{
    const size_t row_bytes = screen->table->shape.width / 8;
    unsigned bits = 0;
    for (unsigned plane = 0; plane < BOB_PLANES; plane++)
        bits |=
            ((unsigned)screen->bobs[(y * BOB_PLANES + plane) * row_bytes + x / 8] >> (7 - x % 8) &
             1U)
            << plane;
    return bits;
}

static void render_line(const tm_uv_screen *screen, tm_uv_view view, const tm_bitmap *bitmap,
                        uint32_t line, tm_rgba *out)
{
    const tm_uv_mode *mode = screen->table->shape.mode;
    const bool mirrored = screen->mirror && line / mode->high >= bitmap->height;
    const uint32_t row = mirrored ? 2 * bitmap->height - 1 - line / mode->high : line / mode->high;
    const tm_rgba *colors = mirrored ? screen->mirror->colors : screen->palette.colors;
    const uint8_t *indices = bitmap->indices + (size_t)row * bitmap->width;
    if (mode->ham) {
        tm_ham7_render_row(indices, bitmap->width, colors[0], out);
        return;
    }
    for (uint32_t x = 0; x < bitmap->width; x++) {
        const unsigned bits = screen->bobs ? bob_bits(screen, view.x + x, view.y + row) : 1;
        out[x] = colors[indices[x] | bits >> 1 << TONE_SHIFT];
        out[x].a = bits & 1 ? TM_OPAQUE : 0;
    }
}

bool tm_uv_render(const tm_uv_screen *screen, tm_uv_view view, tm_picture *picture, tm_error *error)
{
    const tm_uv_shape *shape = &screen->table->shape;
    const uint32_t width = shape->view_width * shape->mode->wide;
    const uint32_t lines = shape->view_rows * shape->mode->high * (screen->mirror ? 2 : 1);
    tm_bitmap bitmap = {0};
    uint8_t *chunky = calloc(tm_uv_chunky_bytes(shape), 1);
    const bool ok = (chunky || TM_FAIL_MEMORY(error)) &&
                    tm_bitmap_create(&bitmap, width, shape->view_rows, TM_CHUNKY_PLANES, error) &&
                    tm_picture_create(picture, width, lines, error);
    if (ok) {
        tm_uv_draw(screen->table, screen->texture, view, chunky);
        tm_chunky_convert(shape->mode->format, chunky, &bitmap);
        for (uint32_t line = 0; line < lines; line++)
            render_line(screen, view, &bitmap, line, picture->pixels + (size_t)line * width);
        if (screen->floor)
            tm_floor_paint(screen->floor, view.v, picture);
    }
    tm_bitmap_free(&bitmap);
    free(chunky);
    return ok;
}

uint32_t tm_uv_pan_step(const tm_uv_shape *shape)
{
    return shape->view_width < shape->width
               ? tm_uv_segment_groups(shape) * tm_uv_group_pixels(shape)
               : shape->width;
}

static uint32_t wrapped(long value, uint32_t size)
{
    return (uint32_t)((value % (long)size + (long)size) % (long)size);
}

tm_uv_view tm_uv_middle_view(const tm_uv_shape *shape)
{
    const uint32_t x = (shape->width - shape->view_width) / 2;
    return (tm_uv_view){.x = x - x % tm_uv_pan_step(shape),
                        .y = (shape->rows - shape->view_rows) / 2};
}

bool tm_uv_check_pan(const tm_uv_shape *shape, tm_uv_view view, tm_error *error)
{
    const uint32_t last_x = shape->width - shape->view_width,
                   last_y = shape->rows - shape->view_rows;
    return (view.x <= last_x && view.y <= last_y && view.x % tm_uv_pan_step(shape) == 0) ||
           TM_FAIL(error, "x goes from 0 to %u in steps of %u, and y from 0 to %u", last_x,
                   tm_uv_pan_step(shape), last_y);
}

tm_uv_view tm_uv_view_at(const tm_uv_table *table, tm_uv_view pan, long u, long v, long frame)
{
    return (tm_uv_view){wrapped(u, table->strips[0].width), wrapped(v, table->strips[0].rows),
                        pan.x, pan.y + wrapped(frame, table->shape.frames) * table->shape.rows};
}
