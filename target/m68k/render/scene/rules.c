// Mends the order of faces where their mean depths would get it wrong, as scene-export found.
#include "rules.h"

static const tm_scene_spell *find_spell(const tm_scene_spell *spell, int32_t count, int32_t frame)
{
    while (count > 1) {
        const int32_t half = count >> 1;
        const bool is_later = spell[half].frame <= frame;
        spell += is_later ? half : 0;
        count = is_later ? count - half : half;
    }
    return spell;
}

void tm_scene_apply_rules(const tm_scene_state *state, int32_t frame)
{
    const uint16_t *halves = TM_SCENE_AT(state->words, 0);
    const int32_t order_word = halves[0] << 16 | halves[1];
    if (!order_word)
        return;
    const tm_scene_order *order = TM_SCENE_AT(state->words, order_word);
    const tm_scene_spell *spell =
        find_spell(order->spells, order->spell_count, frame % state->header->frames);
    const tm_scene_rule *rules = (const tm_scene_rule *)(order->spells + order->spell_count + 1);
    const tm_scene_rule *rule = rules + spell[0].first_rule, *end = rules + spell[1].first_rule;
    if (rule == end)
        return;

    // The places of faces that are not listed are left over from other frames, or from sorting.
    uint32_t *items = state->items, *places = state->spare_items, count = 0;
    for (const uint32_t *item = items, *last = state->items_end; item < last; item++)
        places[(uint16_t)*item] = count++;
    for (; rule < end; rule++) {
        const uint16_t other_face = tm_scene_rule_other(*rule);
        const uint32_t own = places[rule->face], other = places[other_face];
        if (own < count && other < count && (uint16_t)items[own] == rule->face &&
            (uint16_t)items[other] == other_face)
            items[own] = tm_scene_ruled_item(*rule, items[own], items[other]);
    }
}
