// Cuts faces of a scene that is being exported, and leaves no cracks.
#ifndef TM_SCENE_SPLIT_H
#define TM_SCENE_SPLIT_H

#include "scene/stage.h"

// Where a face is to be cut: each corner's distance from the knife, with a sign, or 0 if it is on
// it.
typedef struct {
    unsigned face;
    double distance[3];
} tm_cut;

// Makes the cuts, in their order, as far as that many faces and vertices allow. One that disagrees
// with an earlier one about an edge is left out. Gives new buffers, which are the caller's to free
// even when it fails, for want of memory.
bool tm_split_faces(const tm_geometry *whole, const tm_scene_surface *surfaces, const tm_cut *cuts,
                    size_t count, int32_t most_faces, int32_t most_vertices, tm_geometry *split);

#endif
