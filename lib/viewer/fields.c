#include "viewer/fields.h"

#include "formats/viewer.h"
#include "image/copper.h"
#include "image/rgb12.h"
#include "viewer/slice_order.h"

// The copper's writer gives this raster line a wait and a move, even if no colour changes.
enum { CROSSING_LINE = 255, MOVE_BYTES = 4 };

static uint32_t color_value(const tm_bitmap *bitmap, tm_rgba color)
{
    return bitmap->display.aga ? (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b
                               : tm_rgb12_word(color);
}

static tm_palette_target target_of(const tm_bitmap *bitmap)
{
    return (tm_palette_target){.display = bitmap->display, .planes = bitmap->planes};
}

static size_t palette_bytes(const tm_bitmap *bitmap)
{
    tm_buffer moves = {0};
    tm_copper_write_palette(&moves, &(tm_palette){.count = tm_bitmap_registers(bitmap)},
                            target_of(bitmap));
    const size_t bytes = moves.size;
    tm_buffer_free(&moves);
    return bytes;
}

// The writer is given a picture of just the two rows, so that a pan can begin on any line.
static bool put_moves(const tm_bitmap *bitmap, size_t from, size_t to, tm_buffer *out,
                      tm_error *error)
{
    tm_palette pair[] = {bitmap->slices[from], bitmap->slices[to]};
    tm_bitmap rows = *bitmap;
    rows.slices = pair;
    rows.height = TM_COUNT(pair);
    rows.display.laced = false;
    tm_buffer list = {0};
    const bool ok =
        tm_copper_write_slices(&list, &rows, target_of(bitmap), CROSSING_LINE, 0, error);
    if (ok) {
        const size_t wait = palette_bytes(bitmap), moves = wait + MOVE_BYTES;
        tm_slice_order(bitmap, to, list.data + moves, (list.size - moves) / MOVE_BYTES);
        tm_put(out, list.data + wait, list.size - wait);
    }
    tm_buffer_free(&list);
    return ok;
}

static void put_swaps(const tm_bitmap *bitmap, size_t from, size_t to, tm_buffer *out)
{
    for (uint32_t i = 0; i < tm_bitmap_registers(bitmap); i++) {
        const uint32_t bits = color_value(bitmap, bitmap->slices[from].colors[i]) ^
                              color_value(bitmap, bitmap->slices[to].colors[i]);
        if (bits)
            tm_put32(out, i << 24 | bits);
    }
}

static bool put_slices(const tm_bitmap *bitmap, unsigned field, uint32_t lines, tm_field_data *data,
                       tm_error *error)
{
    const size_t step = bitmap->display.laced ? 2 : 1;
    for (size_t line = 0, row = field; line < lines; line++, row += step) {
        tm_put32(&data->lines, (uint32_t)(data->moves.size / MOVE_BYTES));
        tm_put32(&data->lines, (uint32_t)(data->swaps.size / sizeof(uint32_t)));
        if (line + 1 == lines)
            break;
        // The odd field's last row may be padding.
        const size_t next = row + step < bitmap->height ? row + step : row;
        if (!put_moves(bitmap, row, next, &data->moves, error))
            return false;
        if (lines > TM_SCREEN_HEIGHT)
            put_swaps(bitmap, row, next, &data->swaps);
    }
    return tm_buffer_check(&data->lines, error) && tm_buffer_check(&data->moves, error) &&
           tm_buffer_check(&data->swaps, error);
}

static size_t most_slice_bytes(const tm_field_data *data, uint32_t lines)
{
    const size_t span = TM_VIEWER_LINE_BYTES * (size_t)(TM_MIN(lines, TM_SCREEN_HEIGHT) - 1);
    size_t most = 0;
    for (size_t at = TM_VIEWER_LINE_MOVES; at + span < data->lines.size; at += TM_VIEWER_LINE_BYTES)
        most = TM_MAX(most,
                      tm_load32(data->lines.data + at + span) - tm_load32(data->lines.data + at));
    return most * MOVE_BYTES;
}

bool tm_field_data_make(const tm_bitmap *bitmap, unsigned field, uint32_t lines,
                        tm_field_data *data, tm_error *error)
{
    *data = (tm_field_data){0};
    const tm_palette *first = tm_bitmap_row_palette(bitmap, TM_MIN(field, bitmap->height - 1));
    for (unsigned i = 0; i < tm_bitmap_registers(bitmap); i++)
        tm_put32(&data->colors, color_value(bitmap, first->colors[i]));
    if (bitmap->slices && !put_slices(bitmap, field, lines, data, error))
        return false;
    data->list_bytes = palette_bytes(bitmap) + most_slice_bytes(data, lines);
    return tm_buffer_check(&data->colors, error);
}

void tm_field_data_free(tm_field_data *data)
{
    tm_buffer_free(&data->colors);
    tm_buffer_free(&data->lines);
    tm_buffer_free(&data->moves);
    tm_buffer_free(&data->swaps);
}
