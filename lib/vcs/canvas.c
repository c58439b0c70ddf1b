#include "vcs/canvas.h"

void tm_vcs_span(tm_vcs_canvas *canvas, int x, int y, int width, uint8_t color)
{
    if (y < 0 || y >= TM_VCS_HEIGHT)
        return;
    const int left = x % TM_VCS_WIDTH + TM_VCS_WIDTH;
    for (int i = 0; i < width; i++)
        canvas->pixels[y][(left + i) % TM_VCS_WIDTH] = color;
}

void tm_vcs_pattern(tm_vcs_canvas *canvas, int x, int y, uint8_t bits, int scale, uint8_t color)
{
    for (int i = 0; i < 8; i++)
        if (bits & 0x80 >> i)
            tm_vcs_span(canvas, x + i * scale, y, scale, color);
}

bool tm_vcs_canvas_picture(const tm_vcs_canvas *canvas, tm_vcs_tv tv, tm_picture *picture,
                           tm_error *error)
{
    if (!tm_picture_create(picture, 2 * TM_VCS_WIDTH, (uint32_t)tm_vcs_lines(tv), error))
        return false;
    tm_rgba *pixel = picture->pixels;
    for (size_t y = 0; y < picture->height; y++)
        for (size_t x = 0; x < picture->width; x++)
            *pixel++ = tm_vcs_color(tv, canvas->pixels[y][x / 2]);
    return true;
}
