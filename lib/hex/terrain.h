// A height map as rays see it. Each ray runs over the map and fills a strip of pixels from near to
// far, and a table lays the strips out on the screen. The views differ only in the rays, the scale
// at each distance and that table, so one routine draws them all. See docs/formats/terrain.md.
#ifndef TM_HEX_TERRAIN_H
#define TM_HEX_TERRAIN_H

#include "formats/terrain.h"
#include "image/bitmap.h"

typedef enum { TM_VIEW_LANDSCAPE, TM_VIEW_PIPE, TM_VIEW_BALL, TM_VIEW_MIRROR } tm_terrain_view;

enum { TM_TERRAIN_MOST_SIDE = 128, TM_TERRAIN_MOST_DEPTH = 128 };

// Lengths are in cells, and angles in degrees.
typedef struct {
    tm_terrain_view view;
    tm_terrain_cells cells;
    uint32_t across; // cells in the map's width
    uint32_t width, height, rays, mirrors;
    double relief;        // the height of white
    double fov, depth;    // of a landscape or pipe
    double eye, horizon;  // of a landscape: the camera's height, and the horizon's row
    double radius;        // of a ball or mirror
    double x, y, heading; // x and y are in entries of the map
    tm_rgba tones[TM_TERRAIN_TONES], haze, sky;
} tm_terrain;

// Gives each number that is 0 a value that suits the view and the cells.
void tm_terrain_complete(tm_terrain *terrain);

// The map's width in entries. A hexagon takes two.
static inline uint32_t tm_terrain_entries(const tm_terrain *terrain)
{
    return terrain->across * (terrain->cells == TM_CELLS_HEX ? 2 : 1);
}

bool tm_terrain_check(const tm_terrain *terrain, tm_error *error);

// Fills an empty buffer with the file. The picture's brightness is the height, and it repeats both
// ways.
bool tm_terrain_write(tm_buffer *out, const tm_terrain *terrain, const tm_picture *heights,
                      tm_error *error);

// What TmTerrainDraw or TmTerrainDrawCoarse makes of such a file, with its palette.
bool tm_terrain_draw(const uint8_t *file, bool coarse, tm_bitmap *bitmap, tm_error *error);

#endif
