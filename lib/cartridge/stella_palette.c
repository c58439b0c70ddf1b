#include "cartridge/stella_palette.h"

#include <stdlib.h>

enum { SECAM_COLORS = 8, ROUNDING = 1 };

static void put_colors(tm_buffer *file, tm_vcs_tv tv, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        const tm_rgba color = tm_vcs_color(tv, (uint8_t)(2 * i));
        tm_put8(file, color.r);
        tm_put8(file, color.g);
        tm_put8(file, color.b);
    }
}

void tm_stella_put_palette(tm_buffer *file)
{
    put_colors(file, TM_VCS_NTSC, TM_VCS_COLORS);
    put_colors(file, TM_VCS_PAL, TM_VCS_COLORS);
    put_colors(file, TM_VCS_PAL, SECAM_COLORS); // never shown, but the file must have them
}

static tm_rgba restored(tm_rgba shown, tm_vcs_tv tv)
{
    for (unsigned i = 0; i < TM_VCS_COLORS; i++) {
        const tm_rgba color = tm_vcs_color(tv, (uint8_t)(2 * i));
        if (abs(color.r - shown.r) <= ROUNDING && abs(color.g - shown.g) <= ROUNDING &&
            abs(color.b - shown.b) <= ROUNDING)
            return color;
    }
    return shown;
}

void tm_stella_restore_colors(tm_picture *screenshot, tm_vcs_tv tv)
{
    tm_rgba shown = tm_vcs_color(tv, 0), color = shown;
    for (size_t i = 0; i < tm_picture_area(screenshot); i++) {
        if (!tm_same_rgb(shown, screenshot->pixels[i])) {
            shown = screenshot->pixels[i];
            color = restored(shown, tv);
        }
        screenshot->pixels[i] = color;
    }
}
