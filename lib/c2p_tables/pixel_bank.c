#include "c2p_tables/pixel_bank.h"

#include "c2p_tables/chunky.h"
#include "image/rgb12.h"

#include <stdlib.h>

static bool is_true_color(tm_pixel_form form)
{
    return form >= TM_PIXELS_HAM;
}

tm_depth tm_pixels_depth(tm_pixel_form form)
{
    return form == TM_PIXELS_RGB16 ? TM_DEPTH_16 : TM_DEPTH_12;
}

size_t tm_pixels_row_bytes(tm_pixel_form form, uint32_t width)
{
    if (form == TM_PIXELS_FALCON_PLANES)
        return TM_ROUND_UP(width, TM_FALCON_GROUP);
    return form == TM_PIXELS_NIBBLES ? (width + 1) / 2
           : form == TM_PIXELS_BYTES ? width
                                     : (size_t)2 * width;
}

static unsigned encode(tm_pixel_form form, unsigned value)
{
    const bool is_texel = form >= TM_PIXELS_WORD && form <= TM_PIXELS_HAM_BYTES;
    return is_texel ? tm_texel((tm_texel_form)(form - TM_PIXELS_WORD), value) : value;
}

static size_t falcon_byte(size_t x, size_t plane)
{
    return x - x % TM_FALCON_GROUP + 2 * plane + x / 8 % 2;
}

static void put_code(uint8_t *row, size_t x, tm_pixel_form form, unsigned code)
{
    if (form == TM_PIXELS_FALCON_PLANES)
        for (size_t plane = 0; plane < TM_FALCON_PLANES; plane++)
            row[falcon_byte(x, plane)] |= (uint8_t)((code >> plane & 1) << (7 - x % 8));
    else if (form == TM_PIXELS_NIBBLES)
        row[x / 2] |= (uint8_t)(x % 2 ? code : code << 4);
    else if (form == TM_PIXELS_BYTES)
        row[x] = (uint8_t)code;
    else
        tm_store16(row + 2 * x, code);
}

static unsigned code_at(const uint8_t *row, size_t x, tm_pixel_form form)
{
    if (form == TM_PIXELS_FALCON_PLANES) {
        unsigned code = 0;
        for (size_t plane = 0; plane < TM_FALCON_PLANES; plane++)
            code |= (row[falcon_byte(x, plane)] >> (7 - x % 8) & 1U) << plane;
        return code;
    }
    if (form == TM_PIXELS_NIBBLES)
        return row[x / 2] >> (x % 2 ? 0 : 4) & 15;
    return form == TM_PIXELS_BYTES ? row[x] : tm_load16(row + 2 * x);
}

// Where a frame's row begins in its sheet.
static size_t row_start(tm_pixel_form form, tm_frame_set set, const tm_picture *pictures,
                        const tm_frame *frame, size_t y)
{
    const size_t width =
        is_true_color(form) ? pictures[frame->sheet].width : set.sheets[frame->sheet].width;
    return (frame->area.y + y) * width + frame->area.x;
}

bool tm_pixels_write(tm_buffer *out, tm_pixel_form form, tm_frame_set set,
                     const tm_picture *pictures, tm_error *error)
{
    for (const tm_frame *frame = set.frames; frame < set.frames + set.count; frame++)
        for (size_t y = 0; y < frame->area.height; y++) {
            uint8_t *row = tm_buffer_grow(out, tm_pixels_row_bytes(form, frame->area.width));
            if (!row)
                return TM_FAIL_MEMORY(error);
            const size_t start = row_start(form, set, pictures, frame, y);
            for (size_t x = 0; x < frame->area.width; x++) {
                const unsigned value = is_true_color(form)
                                           ? tm_depth_code(tm_pixels_depth(form),
                                                           pictures[frame->sheet].pixels[start + x])
                                           : set.sheets[frame->sheet].indices[start + x];
                put_code(row, x, form, encode(form, value));
            }
        }
    return true;
}

bool tm_pixels_draw(const uint8_t *bytes, tm_pixel_form form, tm_frame_set set, tm_bitmap *sheets,
                    tm_picture *pictures, tm_error *error)
{
    uint16_t *values = calloc(UINT16_MAX + 1, sizeof *values); // of each code
    if (!values)
        return TM_FAIL_MEMORY(error);
    const unsigned indices =
        form <= TM_PIXELS_BYTES ? TM_PALETTE_MAX_COLORS : 1 << TM_CHUNKY_PLANES;
    const unsigned colors = form == TM_PIXELS_RGB16 ? UINT16_MAX + 1 : TM_RGB12_COLORS;
    for (unsigned value = is_true_color(form) ? colors : indices; value-- > 0;)
        values[encode(form, value)] = (uint16_t)value;
    for (const tm_frame *frame = set.frames; frame < set.frames + set.count; frame++)
        for (size_t y = 0; y < frame->area.height; y++) {
            const size_t start = row_start(form, set, pictures, frame, y);
            for (size_t x = 0; x < frame->area.width; x++) {
                const unsigned value = values[code_at(bytes, x, form)];
                if (is_true_color(form))
                    pictures[frame->sheet].pixels[start + x] =
                        tm_depth_color(tm_pixels_depth(form), value);
                else
                    sheets[frame->sheet].indices[start + x] = (uint8_t)value;
            }
            bytes += tm_pixels_row_bytes(form, frame->area.width);
        }
    free(values);
    return true;
}
