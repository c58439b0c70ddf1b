// Finds the faces that no order can draw right, and where to cut them.
#ifndef TM_SCENE_CUT_PLAN_H
#define TM_SCENE_CUT_PLAN_H

#include "scene/split.h"

typedef struct {
    uint64_t drawn, wrong; // on the frames that were looked at, each in its best order
    tm_buffer cuts;        // those that are worth their faces, the best first
} tm_cut_plan;

// Looks at so many frames of a scene in the host's order. Fails only for want of memory.
bool tm_plan_cuts(const uint8_t *scene, int32_t frames, tm_cut_plan *plan);

#endif
