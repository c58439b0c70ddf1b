// Finds the rules that put the faces of some frames in the right order.
#ifndef TM_SCENE_RULE_PLAN_H
#define TM_SCENE_RULE_PLAN_H

#include "scene/depth_buffer.h"

enum { TM_PLAN_MAX_FRAMES = 32 };

// Appends one list of tm_scene_rule for all of those frames, each rule of which mends `least_gain`
// pixels or more. Returns the pixels of the overlaps that stay wrong. If memory runs out, `rules`
// says so.
uint64_t tm_plan_rules(const tm_survey *frames, size_t count, uint64_t least_gain,
                       tm_buffer *rules);

// Does to a survey's items what the engine would.
static inline void tm_rule_apply(tm_scene_rule rule, uint32_t *items)
{
    if (items[rule.under] && items[rule.over])
        items[rule.under] = tm_scene_item_before(items[rule.under], items[rule.over]);
}

#endif
