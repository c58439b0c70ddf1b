// Finds a few shapes whose blends come close to many poses of one mesh.
#ifndef TM_SCENE_SHAPE_FIT_H
#define TM_SCENE_SHAPE_FIT_H

#include "scene/model.h"

enum { TM_SHAPE_FIT_MAX_POSES = 96 };

// The poses' mean, and then their principal components: at right angles, and each of length 1.
typedef struct {
    size_t vertex_count, shape_count;
    tm_vector *vectors; // the caller's, with room for the mean and TM_MODEL_MAX_SHAPES
} tm_shape_fit;

// Adds shapes until no vertex is farther off than the tolerance, or there is no room for more.
// The poses lie one after the other, and are used up.
void tm_shape_fit_find(tm_shape_fit *fit, tm_vector *poses, size_t count, double tolerance);

// Gives the best weights for a pose, which is used up, and returns how far off a vertex remains.
double tm_shape_fit_weigh(const tm_shape_fit *fit, tm_vector *pose, double *weights);

#endif
