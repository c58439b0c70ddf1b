#include "viewer/fields.h"

#include "formats/viewer.h"
#include "image/copper.h"
#include "image/rgb12.h"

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

// The writer is given a picture of just the two lines, so that a pan can begin on any line.
static bool put_change(const tm_bitmap *bitmap, const tm_palette *from, const tm_palette *to,
                       tm_field_data *data, tm_error *error)
{
    tm_palette pair[] = {*from, *to};
    tm_bitmap lines = *bitmap;
    lines.slices = pair;
    lines.height = TM_COUNT(pair);
    lines.display.laced = false;
    tm_buffer moves = {0};
    const bool ok =
        tm_copper_write_slices(&moves, &lines, target_of(bitmap), CROSSING_LINE, 0, error);
    const size_t start = palette_bytes(bitmap);
    if (ok)
        tm_put(&data->moves, moves.data + start, moves.size - start);
    tm_buffer_free(&moves);
    for (uint32_t i = 0; bitmap->height >> bitmap->display.laced >= TM_SCREEN_HEIGHT &&
                         i < tm_bitmap_registers(bitmap);
         i++) {
        const uint32_t bits =
            color_value(bitmap, from->colors[i]) ^ color_value(bitmap, to->colors[i]);
        if (bits)
            tm_put32(&data->swaps, i << 24 | bits);
    }
    return ok;
}

static bool put_slices(const tm_bitmap *bitmap, unsigned field, uint32_t lines, tm_field_data *data,
                       tm_error *error)
{
    const uint32_t step = bitmap->display.laced ? 2 : 1;
    for (uint32_t line = 0; line < lines; line++) {
        tm_put32(&data->lines, (uint32_t)(data->moves.size / MOVE_BYTES));
        tm_put32(&data->lines, (uint32_t)(data->swaps.size / sizeof(uint32_t)));
        const uint32_t row = line * step + field, next = row + step < bitmap->height ? step : 0;
        if (line + 1 < lines &&
            !put_change(bitmap, &bitmap->slices[row], &bitmap->slices[row + next], data, error))
            return false;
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
