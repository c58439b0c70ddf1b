// Some frames of a skinned mesh, as an object with a track and shapes.
#ifndef TM_SCENE_SKIN_TAKE_H
#define TM_SCENE_SKIN_TAKE_H

#include "scene/model.h"

// How far a vertex may be from its true place, as a share of the diagonal of the mesh's box.
#define TM_SKIN_TOLERANCE 0.004

typedef struct {
    tm_node *skin;
    tm_take take;
    tm_mesh mesh;
    tm_node_channel weights;
    double error; // of the vertex that is farthest off, in the same terms
} tm_skin_take;

// What it makes is in the model's pool. False when out of memory.
bool tm_skin_take_make(tm_model *model, tm_node *skin, unsigned first, unsigned count,
                       tm_skin_take *made);

#endif
