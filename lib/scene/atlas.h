// Pages of texture in which each of some faces has a cell of its own, painted with its vertex
// colours times its material.
#ifndef TM_SCENE_ATLAS_H
#define TM_SCENE_ATLAS_H

#include "scene/stage.h"

typedef struct {
    tm_triangle *triangle;
    bool holds_light; // which is then painted in, and the face is drawn unlit
    tm_vector facing; // for that: each corner's normal times the way to the light
} tm_atlas_face;

// Shrinks the cells until they fit in so many pages, if they can. The faces get new UVs and
// materials, and become white. False when out of memory.
bool tm_stage_make_atlas(tm_stage *stage, const tm_atlas_face *faces, size_t count, unsigned pages);

// The most that a sample, from 0 to 255, differs between two corners.
double tm_triangle_color_range(const tm_triangle *triangle);

#endif
