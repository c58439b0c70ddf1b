// Vertex colours as materials, for faces that are drawn in one colour.
#ifndef TM_SCENE_FACE_COLORS_H
#define TM_SCENE_FACE_COLORS_H

#include "scene/model.h"

// Gives each face that is not white a material of its mean colour, in at most so many bits a
// sample. False when out of memory.
bool tm_model_flatten_colors(tm_model *model, unsigned bits);

bool tm_triangle_is_white(const tm_triangle *triangle);
void tm_triangle_whiten(tm_triangle *triangle);

#endif
