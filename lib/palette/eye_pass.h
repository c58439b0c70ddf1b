// One pass of the search over a whole bitmap.
#ifndef TM_PALETTE_EYE_PASS_H
#define TM_PALETTE_EYE_PASS_H

#include "palette/bit_prices.h"
#include "palette/eye.h"
#include "palette/rules.h"

typedef struct {
    unsigned ways;               // through a row, that are followed at once
    unsigned number;             // from 0
    const tm_bit_prices *prices; // or NULL
    // If this is not 0, each row of 12-bit slices may exchange one of the rules' free colours, as
    // long as no line has more changes than this.
    unsigned most_changes;
    const tm_palette_rules *rules;
} tm_eye_pass;

// Encodes every row anew. False when out of memory.
bool tm_eye_make_pass(tm_eye *eye, tm_eye_pass pass, tm_bitmap *bitmap);

#endif
