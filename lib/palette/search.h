// Choosing a palette. Each search appends up to `colors` colours to it, chosen so that the summed
// squared distance from each pixel to its nearest one is least. Opaque colours that are there
// already count as choices too. The result is the same on every run.
#ifndef TM_PALETTE_SEARCH_H
#define TM_PALETTE_SEARCH_H

#include "palette/histogram.h"

// Among the 4096 12-bit colours.
bool tm_palette_search(const tm_histogram *histogram, const tm_space *space, unsigned colors,
                       tm_palette *palette, tm_error *error);

// The same where each colour also gives a half-bright one.
bool tm_palette_search_ehb(const tm_histogram *histogram, const tm_space *space, unsigned colors,
                           bool aga, tm_palette *palette, tm_error *error);

// Either of those from one start and among the picture's own colours, which is much quicker.
bool tm_palette_search_roughly(tm_display display, const tm_histogram *histogram,
                               const tm_space *space, unsigned colors, tm_palette *palette,
                               tm_error *error);

// Among all 24-bit colours. It wants a fine histogram.
bool tm_palette_search_aga(const tm_histogram *histogram, const tm_space *space, unsigned colors,
                           tm_palette *palette, tm_error *error);

// Fills spare entries, up to `colors` in all, with the 12-bit colours around the bins that a dither
// needs most to mix them. A faint gradient has few nearest colours, and would else stay banded.
void tm_palette_add_mixers(const tm_histogram *histogram, unsigned colors, tm_palette *palette);

#endif
