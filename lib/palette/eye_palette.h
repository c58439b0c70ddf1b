// Moves the colours of a bitmap to where the eye would have them.
#ifndef TM_PALETTE_EYE_PALETTE_H
#define TM_PALETTE_EYE_PALETTE_H

#include "palette/eye.h"
#include "palette/rules.h"

typedef struct tm_eye_palette tm_eye_palette;

bool tm_eye_palette_is_24_bit(const tm_bitmap *bitmap);

// Only the rules' free entries move. In slices, an entry moves as one for as many rows as it keeps
// its colour, so the copper gets no more to do. NULL when out of memory.
tm_eye_palette *tm_eye_palette_create(const tm_bitmap *bitmap, const tm_palette_rules *rules);
void tm_eye_palette_free(tm_eye_palette *palette);

// Takes one step, and sets the eye's errors anew. The colours move freely, but for the share
// `settled` that has most pixels: those are ones that the chips can show. False when out of memory.
bool tm_eye_palette_move(tm_eye_palette *palette, tm_eye *eye, float settled, tm_bitmap *bitmap);

#endif
