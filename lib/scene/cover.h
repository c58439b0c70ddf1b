// Triangles in real numbers, for the host's own pictures.
#ifndef TM_SCENE_COVER_H
#define TM_SCENE_COVER_H

#include "scene/vector.h"

#include <stddef.h>

double tm_doubled_area(tm_vector a, tm_vector b, tm_vector c);

// The weights of the three corners at a point, which may lie outside.
tm_vector tm_shares_at(const tm_vector corners[3], tm_vector at);

// `shares` are the weights of the three corners at the pixel's centre.
typedef void tm_pixel_visitor(void *context, size_t pixel, tm_vector shares);

// Visits each pixel of a square picture whose centre lies in the triangle. Only x and y count.
void tm_cover_triangle(const tm_vector corners[3], unsigned side, tm_pixel_visitor *visit,
                       void *context);

#endif
