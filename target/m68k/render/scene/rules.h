// What a rule does to the key of an item. scene-export plans with this too.
#ifndef TM_SCENE_RULES_H
#define TM_SCENE_RULES_H

#include "engine.h"

static inline uint16_t tm_scene_rule_other(tm_scene_rule rule)
{
    return rule.other & (TM_SCENE_AFTER - 1);
}

// The item of the rule's face, with a key that sorts it on the wanted side of the other face's. It
// keeps its layer.
static inline uint32_t tm_scene_ruled_item(tm_scene_rule rule, uint32_t item, uint32_t other)
{
    enum { STEP = 0x10000, DEPTH = 0x3fff0000 };
    const uint32_t level = other - (uint16_t)other + rule.face;
    if (rule.other & TM_SCENE_AFTER)
        return item > other ? item : level > other || !(~other & DEPTH) ? level : level + STEP;
    return item < other ? item : level < other || !(other & DEPTH) ? level : level - STEP;
}

#endif
