// A palette for each row, within the changes that the copper can make between two lines.
#ifndef TM_PALETTE_SLICES_H
#define TM_PALETTE_SLICES_H

#include "base/progress.h"
#include "image/bitmap.h"
#include "palette/rules.h"
#include "palette/space.h"

typedef struct {
    const tm_space *space;
    const tm_palette_rules *rules; // only free entries change
    unsigned most_changes;
    bool for_dither, is_quick;
    bool is_draft;         // only every few rows get new colours
    tm_progress *progress; // or NULL
} tm_slice_options;

// Gives slices to a bitmap of the picture's size, starting from its palette.
bool tm_slices_choose(const tm_picture *picture, tm_slice_options options, tm_bitmap *bitmap,
                      tm_error *error);

#endif
