#include "image/draw.h"

#include <string.h>

void tm_picture_fill(tm_picture *sheet, tm_rgba color)
{
    for (size_t i = 0; i < tm_picture_area(sheet); i++)
        sheet->pixels[i] = color;
}

static void plot(tm_picture *sheet, size_t x, size_t y, tm_rgba color)
{
    if (x < sheet->width && y < sheet->height)
        sheet->pixels[y * sheet->width + x] = color;
}

void tm_picture_paste(tm_picture *sheet, const tm_picture *part, uint32_t left, uint32_t top)
{
    for (size_t y = 0; y < part->height; y++)
        for (size_t x = 0; x < part->width; x++)
            plot(sheet, left + x, top + y, part->pixels[y * part->width + x]);
}

void tm_picture_caption(tm_picture *sheet, const char *text, uint32_t left, uint32_t top)
{
    enum { COLUMNS = 3, ROWS = 5, SCALE = 2, MARGIN = 2 };
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz0123456789.-";
    // An octal digit for each row.
    static const uint16_t glyphs[] = {
        025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152,
        055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655, 034216, 072222,
        055557, 055552, 055775, 055255, 055222, 071247, 075557, 026227, 061247, 061216,
        055711, 074616, 034757, 071222, 075757, 075716, 000002, 000700};
    for (size_t i = 0; text[i]; i++) {
        const char *known = strchr(letters, text[i]);
        for (size_t y = 0; known && y < (size_t)ROWS * SCALE; y++)
            for (size_t x = 0; x < (size_t)COLUMNS * SCALE; x++)
                if (glyphs[known - letters] >>
                        (ROWS * COLUMNS - 1 - y / SCALE * COLUMNS - x / SCALE) &
                    1)
                    plot(sheet, left + MARGIN + i * TM_CAPTION_LETTER_WIDTH + x, top + MARGIN + y,
                         (tm_rgba){255, 255, 255, TM_OPAQUE});
    }
}

void tm_picture_underlay(tm_picture *picture, const tm_picture *back)
{
    for (size_t i = 0; i < tm_picture_area(picture); i++)
        if (tm_is_transparent(picture->pixels[i]))
            picture->pixels[i] = back->pixels[i];
}

void tm_picture_show_backdrop(tm_picture *picture, const uint8_t *mask, tm_backdrop backdrop)
{
    enum { SQUARE = 4 };
    for (size_t i = 0; mask && i < tm_picture_area(picture); i++)
        if (!mask[i])
            picture->pixels[i] =
                backdrop.colors[(i % picture->width / SQUARE + i / picture->width / SQUARE) % 2];
}

bool tm_picture_stack(const tm_picture *pictures, size_t count, tm_picture *sheet, tm_error *error)
{
    uint32_t width = 0, height = 0;
    for (size_t i = 0; i < count; i++) {
        width = TM_MAX(width, pictures[i].width);
        height = TM_MIN(height + pictures[i].height, INT32_MAX);
    }
    if (!tm_picture_create(sheet, width, height, error))
        return false;
    for (uint32_t i = 0, top = 0; i < count; top += pictures[i++].height)
        tm_picture_paste(sheet, &pictures[i], 0, top);
    return true;
}

bool tm_sheet_create(tm_picture *sheet, tm_sheet_grid grid, tm_error *error)
{
    const uint32_t rows = (grid.count + grid.columns - 1) / grid.columns;
    return tm_picture_create(sheet, grid.columns * (grid.width + grid.gap) - grid.gap,
                             rows * (grid.height + grid.gap) - grid.gap, error);
}

tm_rectangle tm_sheet_cell(tm_sheet_grid grid, uint32_t number)
{
    return (tm_rectangle){number % grid.columns * (grid.width + grid.gap),
                          number / grid.columns * (grid.height + grid.gap), grid.width,
                          grid.height};
}
