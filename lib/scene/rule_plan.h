// Finds the rules that put the faces of some frames in the right order.
#ifndef TM_SCENE_RULE_PLAN_H
#define TM_SCENE_RULE_PLAN_H

#include "m68k/render/scene/rules.h"
#include "scene/depth_buffer.h"

enum { TM_PLAN_MAX_FRAMES = 32 };

// Appends one list of tm_scene_rule for all of those frames, each rule of which mends `least_gain`
// pixels, which is 1 or more. Returns the pixels of the overlaps that stay wrong. If memory runs
// out, `rules` says so.
uint64_t tm_plan_rules(const tm_survey *frames, size_t count, uint64_t least_gain,
                       tm_buffer *rules);

// What the engine would make of the item of the rule's face, among a survey's items.
static inline uint32_t tm_rule_result(tm_scene_rule rule, const uint32_t *items)
{
    const uint32_t own = items[rule.face], other = items[tm_scene_rule_other(rule)];
    return own && other ? tm_scene_ruled_item(rule, own, other) : own;
}

#endif
