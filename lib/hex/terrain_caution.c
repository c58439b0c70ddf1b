// A step over smooth cells that lies deep below what is drawn is left out of the next few rays. How
// many is safe depends on the hills and the view, so it is found by trying.
#include "base/pi.h"
#include "hex/terrain_parts.h"

#include <stdlib.h>
#include <string.h>

enum { CAMERAS = 8, MOST_CAUTION = 7 };
enum { VISIBLE_DIFFERENCE = 32, PIXELS_FOR_A_FAULT = 1000 };

static size_t count_faults(const tm_bitmap *exact, const tm_bitmap *drawn)
{
    size_t faults = 0;
    for (size_t i = 0; i < tm_bitmap_area(exact); i++) {
        const tm_rgba a = exact->palette.colors[exact->indices[i]],
                      b = exact->palette.colors[drawn->indices[i]];
        faults +=
            TM_MAX(abs(a.r - b.r), TM_MAX(abs(a.g - b.g), abs(a.b - b.b))) > VISIBLE_DIFFERENCE;
    }
    return faults;
}

// Raises `*caution` until the file's camera sees hardly any faults.
static bool suit_camera(uint8_t *file, uint8_t *caution, tm_error *error)
{
    tm_bitmap exact, drawn;
    file[TM_TERRAIN_CAUTION] = 0;
    if (!tm_terrain_draw(file, false, &exact, error))
        return false;
    bool ok = true;
    for (; *caution <= MOST_CAUTION; ++*caution) {
        file[TM_TERRAIN_CAUTION] = *caution;
        ok = tm_terrain_draw(file, false, &drawn, error);
        if (!ok)
            break;
        const size_t faults = count_faults(&exact, &drawn);
        tm_bitmap_free(&drawn);
        if (faults <= tm_bitmap_area(&exact) / PIXELS_FOR_A_FAULT)
            break;
    }
    tm_bitmap_free(&exact);
    return ok;
}

bool tm_terrain_write_caution(uint8_t *file, tm_error *error)
{
    if (tm_load16(file + TM_TERRAIN_CELLS) != TM_CELLS_SMOOTH)
        return true;
    uint8_t camera[TM_TERRAIN_EYE], caution = 1;
    memcpy(camera, file, sizeof camera);
    bool ok = true;
    for (int turn = 1; ok && turn <= CAMERAS; turn++) {
        ok = suit_camera(file, &caution, error);
        const double heading = 2 * TM_PI * (turn + 0.3) / CAMERAS;
        tm_store32(file + TM_TERRAIN_X, tm_terrain_fixed(turn * 49.3, 65536));
        tm_store32(file + TM_TERRAIN_Y, tm_terrain_fixed(turn * 19.7, 65536));
        tm_store16(file + TM_TERRAIN_COS, tm_terrain_fixed(cos(heading), TM_TERRAIN_ONE));
        tm_store16(file + TM_TERRAIN_SIN, tm_terrain_fixed(sin(heading), TM_TERRAIN_ONE));
    }
    memcpy(file, camera, sizeof camera);
    file[TM_TERRAIN_CAUTION] = caution > MOST_CAUTION ? 0 : caution;
    return ok;
}
