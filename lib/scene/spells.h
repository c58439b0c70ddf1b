// Surveys a scene from end to end, and gives each spell of frames its rules.
#ifndef TM_SCENE_SPELLS_H
#define TM_SCENE_SPELLS_H

#include "scene/export.h"

// Both take a scene in the host's order, and fail only for want of memory.

// Appends a tm_scene_order of up to `most_bytes`, or nothing if no rule is needed. It looks at
// every `stride`th frame of a scene that has no rules, and tells how wrong those were.
bool tm_plan_spells(const uint8_t *scene, int32_t stride, size_t most_bytes, tm_buffer *order,
                    tm_wrong_pixels *before);

// Looks at the frames halfway between those.
bool tm_count_wrong_pixels(const uint8_t *scene, int32_t stride, tm_wrong_pixels *found);

#endif
