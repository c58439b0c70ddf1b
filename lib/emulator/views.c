#include "emulator/views.h"

#include "image/draw.h"

enum { FEW = 12, GUTTER = 4, GUTTER_GREY = 48 };

const tm_view tm_amiga_view = {640, 512, 74, 36, false}, tm_falcon_view = {640, 480, 0, 0, true};

// The screenshot's column or row at one of the view's. It may lie outside.
static uint32_t place_in_screenshot(uint32_t at, uint32_t view_size, uint32_t start, bool fits,
                                    uint32_t size)
{
    if (!fits || size > view_size)
        return fits ? at * size / view_size : start + at;
    const uint32_t scale = view_size / size;
    return (at - (view_size - scale * size) / 2) / scale;
}

// Averages squares of `factor` pixels. What lies outside the screenshot is black.
static void shrink_view(const tm_picture *screenshot, tm_view view, uint32_t factor, tm_rgba *out,
                        uint32_t stride)
{
    for (uint32_t y = 0; y < view.height / factor; y++)
        for (uint32_t x = 0; x < view.width / factor; x++) {
            uint32_t r = 0, g = 0, b = 0;
            const uint32_t area = factor * factor;
            for (uint32_t i = 0; i < area; i++) {
                const uint32_t column = place_in_screenshot(
                    x * factor + i % factor, view.width, view.left, view.fits, screenshot->width);
                const uint32_t row = place_in_screenshot(y * factor + i / factor, view.height,
                                                         view.top, view.fits, screenshot->height);
                if (column >= screenshot->width || row >= screenshot->height)
                    continue;
                const tm_rgba pixel = screenshot->pixels[row * screenshot->width + column];
                r += pixel.r;
                g += pixel.g;
                b += pixel.b;
            }
            out[y * stride + x] =
                (tm_rgba){(uint8_t)(r / area), (uint8_t)(g / area), (uint8_t)(b / area), TM_OPAQUE};
        }
}

bool tm_view_window(const tm_picture *screenshot, tm_picture *window, tm_error *error)
{
    if (!tm_picture_create(window, tm_amiga_view.width / 2, tm_amiga_view.height / 2, error))
        return false;
    shrink_view(screenshot, tm_amiga_view, 2, window->pixels, window->width);
    return true;
}

bool tm_contact_sheet(const tm_picture *const *screenshots, size_t count, tm_view view,
                      tm_picture *sheet, tm_error *error)
{
    const uint32_t factor = count <= FEW ? 2 : 4, columns = count <= FEW ? 3 : 6;
    const uint32_t width = view.width / factor + GUTTER, height = view.height / factor + GUTTER;
    const uint32_t rows = ((uint32_t)count + columns - 1) / columns;
    if (!tm_picture_create(sheet, columns * width + GUTTER, rows * height + GUTTER, error))
        return false;
    tm_picture_fill(sheet, (tm_rgba){GUTTER_GREY, GUTTER_GREY, GUTTER_GREY, TM_OPAQUE});
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t left = GUTTER + i % columns * width, top = GUTTER + i / columns * height;
        if (screenshots[i])
            shrink_view(screenshots[i], view, factor, &sheet->pixels[top * sheet->width + left],
                        sheet->width);
    }
    return true;
}
