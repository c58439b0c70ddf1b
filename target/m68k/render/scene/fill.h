// The inner loops. The .s files have them for the 68020, and lib/scene has their twins.
#ifndef TM_SCENE_FILL_H
#define TM_SCENE_FILL_H

#include "engine.h"

enum { TM_FILL_MAX_RUN_BITS = 5 };

typedef void tm_filler(tm_trapezoid *shape);

tm_filler TmFillFlat;         // table[0]
tm_filler TmFillGlass;        // table[pixel]
tm_filler TmFillAffine;       // texture[v][u]
tm_filler TmFillAffineShaded; // table[texture[v][u]]
tm_filler TmFillPerspective;  // the same two, with u and v divided by w
tm_filler TmFillPerspectiveShaded;
tm_filler TmFillBumps;         // table[normals[v][u]]
tm_filler TmFillTexturedBumps; // table[lights[normals[v][u]] + texture[v][u]]

// Draws nothing, and returns 0, if the triangle is not small.
int32_t TmFillSmall(const tm_small_triangle *triangle);

// Fills the picture with one colour.
void TmFillBackground(const tm_scene_state *state, int32_t color);

void TmFillSky(const tm_sky_cell *cell);

// Sums 16 samples of each glow cell in a row, through `wishes`. They lie on 4 lines, `step` apart;
// a coarse cell has 2 lines, which count twice.
void TmSampleGlow(const uint8_t *pixels, const uint8_t *wishes, uint16_t *sums, int32_t step,
                  int32_t is_coarse);

// Passes each pixel through its row of the glow table. Four pixels share a row.
void TmFillGlow(const tm_glow_grid *grid);

// Fills in an object's three rows, from the channels of the camera's track and of its own.
void TmSceneAim(const int32_t *camera, const int32_t *channels, tm_scene_row *rows,
                const int32_t *zoom_shifts, int32_t shift);

// Moves particles on, and lists those in sight.
void TmSceneListSwarm(tm_scene_state *state, const tm_scene_swarm *swarm);

// Moves an object's vertices into the view, and lists the faces that may show.
void TmSceneListMesh(tm_scene_state *state, const tm_scene_mesh *mesh);

// Sorts the items by their keys, and keeps the order of equals.
void TmSceneSortItems(const tm_scene_state *state);

// Does for each item what tm_scene_draw_face or tm_scene_draw_particle does.
void TmSceneDrawItems(tm_scene_state *state);

// Smooths an edge that runs anticlockwise round a face that is yet to be drawn. The pixels just
// outside it take some of the face's colour, by how near it passes. If `color` is negative they are
// only noted; TmSceneSmoothOutlines then mixes those that nothing has covered with the pixel
// inside.
void TmSceneOutline(tm_scene_state *state, const tm_scene_point *from, const tm_scene_point *to,
                    int32_t color);
void TmSceneSmoothOutlines(const tm_scene_state *state);

// The first row whose centre is not above a point.
static inline int16_t tm_scene_first_row(tm_scene_point point)
{
    return (int16_t)((point.y + TM_SCENE_HALF_PIXEL - 1) >> TM_SCENE_SUBPIXEL_BITS);
}

// An edge's place on its first row, which it must have, in 16.16. The whole part is the first pixel
// whose centre is not to its left.
static inline int32_t tm_scene_start_edge(tm_scene_point from, tm_scene_point to, int32_t *slope)
{
    *slope = (to.x - from.x) * (1 << 16) / (to.y - from.y);
    const int32_t below = (TM_SCENE_HALF_PIXEL - from.y) & (TM_SCENE_SUBPIXELS - 1);
    return (((from.x + TM_SCENE_HALF_PIXEL) * (1 << 16) + *slope * below) >>
            TM_SCENE_SUBPIXEL_BITS) -
           1;
}

// triangle.c. The first `value_count` values are interpolated, and the others are zero.
void tm_scene_triangle(tm_trapezoid *shape, tm_filler *fill, int32_t value_count,
                       const tm_scene_corner *a, const tm_scene_corner *b,
                       const tm_scene_corner *c);

#endif
