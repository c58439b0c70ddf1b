#include "image/rgb12.h"

#include "image/depth.h"

void tm_rgb12_write(tm_buffer *out, const tm_palette *palette, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        tm_put16(out, tm_rgb12_word(palette->colors[i]));
}

tm_palette tm_rgb12_read(tm_bytes words)
{
    tm_palette palette = {.count = (unsigned)TM_MIN(words.size / 2, TM_PALETTE_MAX_COLORS)};
    for (size_t i = 0; i < palette.count; i++)
        palette.colors[i] = tm_rgb12_color(tm_load16(words.data + 2 * i));
    return palette;
}

bool tm_rgb12_widen_colors(tm_rgba *colors, size_t count)
{
    int bits = 0;
    for (size_t i = 0; i < count; i++)
        bits |= colors[i].r | colors[i].g | colors[i].b;
    if (bits == 0 || bits & 15)
        return false;
    for (tm_rgba *color = colors; color < colors + count; color++) {
        color->r |= color->r >> 4;
        color->g |= color->g >> 4;
        color->b |= color->b >> 4;
    }
    return true;
}

bool tm_rgb12_widen(tm_palette *palette)
{
    return tm_rgb12_widen_colors(palette->colors, palette->count);
}

unsigned tm_rgb12_round(tm_palette *palette)
{
    return tm_depth_round(TM_DEPTH_12, palette);
}
