// Slices of 24-bit colours, for indexed pictures on AGA and for HAM8.
#ifndef TM_PALETTE_SLICES_AGA_H
#define TM_PALETTE_SLICES_AGA_H

#include "palette/slices.h"

// Changes the palette of the line above to suit row `y`, in one bank. Row 0 may change it all.
bool tm_slice_improve_aga(const tm_picture *picture, size_t y, tm_mode mode,
                          tm_slice_options options, tm_palette *palette, tm_error *error);

#endif
