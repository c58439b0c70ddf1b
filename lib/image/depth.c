#include "image/depth.h"

static unsigned top_level(unsigned bits)
{
    return (1U << bits) - 1;
}

static unsigned level_of(uint8_t sample, unsigned bits)
{
    return (sample * top_level(bits) + 127) / 255;
}

unsigned tm_depth_code(tm_depth depth, tm_rgba color)
{
    return (level_of(color.r, depth.r) << depth.g | level_of(color.g, depth.g)) << depth.b |
           level_of(color.b, depth.b);
}

tm_rgba tm_depth_color(tm_depth depth, unsigned code)
{
    return (tm_rgba){tm_depth_sample(code >> depth.b >> depth.g & top_level(depth.r), depth.r),
                     tm_depth_sample(code >> depth.b & top_level(depth.g), depth.g),
                     tm_depth_sample(code & top_level(depth.b), depth.b), TM_OPAQUE};
}

tm_rgba tm_depth_nearest(tm_depth depth, tm_rgba color)
{
    tm_rgba nearest = tm_depth_color(depth, tm_depth_code(depth, color));
    nearest.a = color.a;
    return nearest;
}

unsigned tm_depth_round(tm_depth depth, tm_palette *palette)
{
    unsigned moved = 0;
    for (tm_rgba *color = palette->colors; color < palette->colors + palette->count; color++) {
        const tm_rgba nearest = tm_depth_nearest(depth, *color);
        moved += !tm_same_rgb(nearest, *color);
        *color = nearest;
    }
    return moved;
}
