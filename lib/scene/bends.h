// The engine lights a face of a mesh with shapes by its normal plus a blend of its bends.
#ifndef TM_SCENE_BENDS_H
#define TM_SCENE_BENDS_H

#include "scene/model.h"

// For each face, a bend for each shape, such that the blends follow the true normal as closely as
// they can through the node's animation. `mesh` is the node's, at any scale. They are in the
// model's pool; NULL when out of memory.
tm_vector *tm_find_bends(tm_model *model, const tm_node *node, const tm_mesh *mesh);

#endif
