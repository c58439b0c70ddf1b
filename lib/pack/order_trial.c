// The two judges that the finders of samples and of bitmaps share.
#include "pack/order_search.h"

#include <libdeflate.h>
#include <stdlib.h>

// A further section has a header and codes of its own, and cannot copy from the one before.
enum { SECTION_COST = 48, LEAST_GAIN = 64, BYTES_FOR_A_BYTE_GAINED = 400 };
enum { NEIGHBOUR_BYTES = 32768 }; // as far as a copy reaches

static int64_t trial_size(tm_order_search *search, tm_order_trial trial, const uint8_t *bytes,
                          size_t size)
{
    return (int64_t)libdeflate_deflate_compress(search->packers[trial], bytes, size, search->packed,
                                                search->room);
}

int64_t tm_order_gain(tm_order_search *search, tm_order_trial trial, const tm_section *section,
                      tm_extent free)
{
    tm_section_order(section, search->data.data, search->ordered);
    const int cuts = (section->offset > free.from) + (tm_section_end(section) < free.until);
    return trial_size(search, trial, search->data.data + section->offset, section->size) -
           trial_size(search, trial, search->ordered, (size_t)tm_section_ordered_size(section)) -
           (int64_t)cuts * SECTION_COST;
}

// What is lost because the section and its neighbours can no longer copy from each other.
static int64_t lost_copies(tm_order_search *search, const tm_section *section, tm_extent free)
{
    const uint32_t end = section->offset + section->size;
    const uint32_t before = TM_MIN(section->offset - free.from, NEIGHBOUR_BYTES),
                   after = TM_MIN(free.until - end, NEIGHBOUR_BYTES);
    if (before + after == 0)
        return 0;
    const uint8_t *own = search->data.data + section->offset;
    const int64_t apart = trial_size(search, TM_TRIAL_FINE, own - before, before) +
                          trial_size(search, TM_TRIAL_FINE, own, section->size) +
                          trial_size(search, TM_TRIAL_FINE, own + section->size, after);
    const int64_t together =
        trial_size(search, TM_TRIAL_FINE, own - before, (size_t)before + section->size + after);
    return TM_MAX(apart - together, 0);
}

bool tm_order_offer(tm_order_search *search, const tm_section *section, tm_extent free)
{
    if (tm_order_gain(search, TM_TRIAL_FINE, section, free) - lost_copies(search, section, free) <
        LEAST_GAIN + section->size / BYTES_FOR_A_BYTE_GAINED)
        return false;
    tm_put(&search->found, section, sizeof *section);
    return true;
}

// Leaves in `labels` the cheapest label up to each window, and notes where each label was taken up.
static void sum_costs(const uint16_t *costs, size_t windows, size_t kinds, uint32_t penalty,
                      uint32_t *sums, bool *is_new, uint16_t *labels)
{
    uint32_t least = 0;
    for (size_t window = 0; window < windows; window++, costs += kinds, is_new += kinds) {
        const uint32_t changed = least + penalty;
        least = UINT32_MAX;
        for (size_t kind = 0; kind < kinds; kind++) {
            is_new[kind] = changed < sums[kind];
            sums[kind] = TM_MIN(sums[kind], changed) + costs[kind];
            if (sums[kind] < least) {
                least = sums[kind];
                labels[window] = (uint16_t)kind;
            }
        }
    }
}

uint16_t *tm_label_windows(tm_order_search *search, const uint16_t *costs, size_t windows,
                           size_t kinds, uint32_t penalty)
{
    uint32_t *sums = calloc(kinds, sizeof *sums);
    bool *is_new = calloc(windows, kinds);
    uint16_t *labels = sums && is_new ? calloc(windows, sizeof *labels) : NULL;
    if (labels) {
        sum_costs(costs, windows, kinds, penalty, sums, is_new, labels);
        for (size_t window = windows; window-- > 1;)
            if (!is_new[window * kinds + labels[window]])
                labels[window - 1] = labels[window];
    }
    search->out_of_memory |= !labels;
    free(sums);
    free(is_new);
    return labels;
}
