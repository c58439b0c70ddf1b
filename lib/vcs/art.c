#include "vcs/art.h"

bool tm_vcs_art_from(const tm_picture *picture, const tm_vcs_palette *palette,
                     tm_vcs_art_limits limits, tm_vcs_art *art, tm_error *error)
{
    *art = (tm_vcs_art){.width = (int)picture->width, .height = (int)picture->height};
    if (art->width > limits.most_width || art->height > limits.most_height)
        return TM_FAIL(error,
                       "is %dx%d, and there is room for %dx%d; make it smaller (the console "
                       "shows each pixel twice as wide as high)",
                       art->width, art->height, limits.most_width, limits.most_height);
    if (art->width < limits.least_width)
        return TM_FAIL(error, "is %d pixels wide; widen it to at least %d", art->width,
                       limits.least_width);
    const tm_rgba *pixel = picture->pixels;
    for (int y = 0; y < art->height; y++)
        for (int x = 0; x < art->width; x++, pixel++)
            if (!tm_is_transparent(*pixel))
                art->canvas.pixels[y][x] = tm_vcs_nearest(palette, *pixel);
    return true;
}

bool tm_vcs_art_is_ink(const tm_vcs_art *art, int x, int y, uint8_t paper)
{
    return x >= 0 && x < art->width && y >= 0 && y < art->height &&
           art->canvas.pixels[y][x] != paper;
}

uint8_t tm_vcs_art_bits(const tm_vcs_art *art, int x, int y, uint8_t paper)
{
    unsigned bits = 0;
    for (int i = 0; i < 8; i++)
        bits = bits << 1 | tm_vcs_art_is_ink(art, x + i, y, paper);
    return (uint8_t)bits;
}

bool tm_vcs_art_ink(const tm_vcs_art *art, tm_rectangle area, uint8_t paper, const char *cure,
                    uint8_t *ink, tm_error *error)
{
    *ink = paper;
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++)
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++) {
            if (!tm_vcs_art_is_ink(art, x, y, paper))
                continue;
            if (*ink != paper && *ink != art->canvas.pixels[y][x])
                return TM_FAIL(error, "line %d has one colour too many, at column %d; %s", y, x,
                               cure);
            *ink = art->canvas.pixels[y][x];
        }
    return true;
}

bool tm_vcs_art_line_ink(const tm_vcs_art *art, int y, uint8_t *ink, tm_error *error)
{
    return tm_vcs_art_ink(art, (tm_rectangle){0, (uint32_t)y, TM_VCS_WIDTH, 1}, 0,
                          "give each line one colour on black, without soft edges", ink, error);
}
