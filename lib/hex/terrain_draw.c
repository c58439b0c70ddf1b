// Draws from a terrain file, as target/m68k/render/terrain.s does.
#include "hex/terrain_ray.h"

#include <stdlib.h>
#include <string.h>

enum { STRIP_BYTES = 4 * TM_TERRAIN_QUARTER };

static void cast_rays(const uint8_t *file, bool coarse, uint8_t *strips)
{
    tm_terrain_ray r = {file,
                        file + tm_load32(file + TM_TERRAIN_MAP),
                        file + tm_load32(file + TM_TERRAIN_DEPTHS),
                        tm_load16(file + TM_TERRAIN_LENGTH),
                        (int32_t)tm_load32(file + TM_TERRAIN_LAST_DEPTH),
                        tm_load16(file + TM_TERRAIN_MASK),
                        coarse,
                        .y = tm_load32(file + TM_TERRAIN_Y)};
    const uint8_t *rays = file + tm_load32(file + TM_TERRAIN_RAYS);
    const size_t count = tm_load16(file + TM_TERRAIN_RAY_COUNT), length = (size_t)r.length;
    const bool quartered = tm_load16(file + TM_TERRAIN_LAYOUT) == TM_LAYOUT_QUARTERS,
               smooth = tm_load16(file + TM_TERRAIN_CELLS) == TM_CELLS_SMOOTH,
               doubled = coarse && !smooth;
    for (size_t i = 0; i < count; i++) {
        const size_t listed = count * TM_TERRAIN_RAY_BYTES + i * TM_TERRAIN_STRIP_BYTES;
        r.odd = quartered ? tm_load16(rays + listed + 8) : i % 2;
        if (doubled && r.odd)
            continue;
        r.direction = rays + i * TM_TERRAIN_RAY_BYTES;
        r.x = tm_load32(file + TM_TERRAIN_X) + tm_load32(r.direction + 4);
        r.strip = strips + (quartered ? tm_load32(rays + listed) : i * length);
        r.filled = 0;
        (smooth ? tm_terrain_cast_smooth : tm_terrain_cast_columns)(&r);
        memcpy(r.strip + r.filled, file + TM_TERRAIN_SKY + r.filled, length - (size_t)r.filled);
        if (doubled)
            memcpy(r.strip + length + (quartered ? TM_TERRAIN_STRIP_GAP : 0), r.strip, length);
    }
    if (!quartered)
        strips[count * length] = 0;
}

// Where in the strips a pixel of the bitmap lies, if it is `size` pixels of the table wide and
// high.
static size_t place_of(const uint8_t *file, const tm_bitmap *bitmap, uint32_t size, uint32_t x,
                       uint32_t y)
{
    const uint8_t *table = file + tm_load32(file + TM_TERRAIN_TABLE);
    const uint32_t layout = tm_load16(file + TM_TERRAIN_LAYOUT), width = bitmap->width * size;
    if (layout == TM_LAYOUT_WHOLE || layout == TM_LAYOUT_BAND) {
        const uint32_t row = layout == TM_LAYOUT_BAND ? y * size % TM_TERRAIN_BAND : y * size;
        return tm_load16(table + 2 * (row * width + x * size)) - (y * size - row);
    }
    const uint32_t column = TM_MIN(x, bitmap->width - 1 - x),
                   row = TM_MIN(y, bitmap->height - 1 - y);
    const uint32_t quarter = layout == TM_LAYOUT_QUARTERS ? (column < x) + 2u * (row < y) : 0;
    return quarter * TM_TERRAIN_QUARTER + tm_load16(table + 2 * size * (row * width / 2 + column));
}

bool tm_terrain_draw(const uint8_t *file, bool coarse, tm_bitmap *bitmap, tm_error *error)
{
    const unsigned colors = tm_load16(file + TM_TERRAIN_COLORS), size = coarse ? 2 : 1;
    uint8_t *strips = calloc(STRIP_BYTES, 1);
    if (!strips)
        return TM_FAIL_MEMORY(error);
    cast_rays(file, coarse, strips);
    const bool ok =
        tm_bitmap_create(bitmap, tm_load16(file + TM_TERRAIN_WIDTH) / size,
                         tm_load16(file + TM_TERRAIN_HEIGHT) / size, tm_planes_for(colors), error);
    for (uint32_t y = 0; ok && y < bitmap->height; y++)
        for (uint32_t x = 0; x < bitmap->width; x++)
            bitmap->indices[y * bitmap->width + x] = strips[place_of(file, bitmap, size, x, y)];
    for (const uint8_t *rgb = file + TM_TERRAIN_PALETTE; ok && bitmap->palette.count < colors;
         rgb += 4)
        bitmap->palette.colors[bitmap->palette.count++] =
            (tm_rgba){rgb[1], rgb[2], rgb[3], TM_OPAQUE};
    free(strips);
    return ok;
}
