// Sound is known by this: the differences between its bytes are less varied than the bytes.
#include "pack/order_search.h"

#include <stdlib.h>

enum { KINDS = ORDER_SECOND_DELTAS - ORDER_PLAIN + 1, CHANGE_BITS = 1500, PASS_BITS = 64 };

// 256 times the logarithm, taken as straight between the powers of two.
static uint32_t scaled_log(uint32_t number)
{
    const uint32_t whole = 31 - (uint32_t)__builtin_clz(number);
    return (whole << 8) + (number << 8 >> whole) - 256;
}

static uint32_t entropy_bits(const uint8_t *window)
{
    uint32_t counts[256] = {0}, sum = 0;
    for (size_t i = 0; i < TM_ORDER_WINDOW; i++)
        counts[window[i]]++;
    for (size_t value = 0; value < 256; value++)
        if (counts[value])
            sum += counts[value] * (scaled_log(TM_ORDER_WINDOW) - scaled_log(counts[value]));
    return sum >> 8;
}

static void offer_runs(tm_order_search *search, const uint16_t *labels, uint32_t windows)
{
    tm_extent free = {0, (uint32_t)search->data.size};
    for (uint32_t first = 0, next = 1; first < windows; first = next++) {
        while (next < windows && labels[next] == labels[first])
            next++;
        const uint32_t from = first * TM_ORDER_WINDOW,
                       until = next < windows ? next * TM_ORDER_WINDOW : free.until;
        const tm_section section = {
            .order = ORDER_PLAIN + labels[first], .offset = from, .size = until - from};
        if (section.order != ORDER_PLAIN && tm_order_offer(search, &section, free))
            free.from = until;
    }
}

void tm_find_samples(tm_order_search *search)
{
    const uint32_t windows = (uint32_t)(search->data.size / TM_ORDER_WINDOW);
    if (windows == 0)
        return;
    uint16_t *costs = calloc(windows, KINDS * sizeof *costs);
    search->out_of_memory |= !costs;
    if (!costs)
        return;
    for (uint32_t kind = 0; kind < KINDS; kind++) {
        const tm_section all = {.order = ORDER_PLAIN + (int)kind,
                                .size = windows * TM_ORDER_WINDOW};
        tm_section_order(&all, search->data.data, search->ordered);
        for (size_t window = 0; window < windows; window++)
            costs[window * KINDS + kind] =
                (uint16_t)(entropy_bits(search->ordered + window * TM_ORDER_WINDOW) +
                           kind * PASS_BITS);
    }
    uint16_t *labels = tm_label_windows(search, costs, windows, KINDS, CHANGE_BITS);
    if (labels)
        offer_runs(search, labels, windows);
    free(labels);
    free(costs);
}
