// Improves a row of an indexed or EHB bitmap with 12-bit slices, by giving a register another
// colour.
#ifndef TM_PALETTE_EYE_EXCHANGE_H
#define TM_PALETTE_EYE_EXCHANGE_H

#include "palette/eye_pass.h"
#include "palette/eye_row.h"

// The search must be at that row, and have set it before. The row is encoded anew in any case.
void tm_eye_exchange(tm_eye_row *row, const tm_picture *picture, tm_eye_pass pass, size_t y,
                     tm_bitmap *bitmap);

#endif
