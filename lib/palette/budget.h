// The best conversion whose data packs to a given size.
#ifndef TM_PALETTE_BUDGET_H
#define TM_PALETTE_BUDGET_H

#include "palette/convert.h"

typedef struct {
    size_t bytes;    // packed
    double distance; // as in tm_conversion
    unsigned colors; // in the palette
} tm_budget_outcome;

// Converts with those options, and measures the result.
typedef bool tm_budget_trial(void *context, tm_convert_options options, tm_budget_outcome *outcome,
                             tm_error *error);

// Sets the price of a bit and the colours, if the options give too much as they are. With a price,
// the trial must use the perceptual search. Fails, and names the least size, if nothing fits.
bool tm_budget_search(tm_convert_options *options, size_t most_bytes, tm_budget_trial *trial,
                      void *context, tm_error *error);

#endif
