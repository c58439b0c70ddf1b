// A tower of rolling boxes, from JSON; docs/vcs/vcs-rotocubes.md describes the file, and
// target/vcs/kernels/rotocubes.inc the tables.
#ifndef TM_VCS_ROTOCUBES_H
#define TM_VCS_ROTOCUBES_H

#include "vcs/canvas.h"
#include "vcs/ramp.h"

enum {
    TM_VCS_MOST_BOXES = 6,
    TM_VCS_BOX_ANGLES = 32, // in a quarter of a turn
    TM_VCS_BOX_PALETTES = 4,
    TM_VCS_PALETTE_WIDTHS = 64,
};

typedef struct {
    uint8_t rows, first, slope_low, slope_high;
} tm_vcs_box_face;

typedef struct {
    tm_vcs_tv tv;
    uint32_t boxes;
    uint8_t rise;                      // in 256ths of a row for a frame
    uint8_t speeds[TM_VCS_MOST_BOXES]; // in 256ths of half a turn
    uint8_t swaps[TM_VCS_MOST_BOXES];  // the bits in which its two palettes differ
    tm_vcs_box_face faces[TM_VCS_MOST_BOXES][TM_VCS_BOX_ANGLES][2];
    uint8_t colors[TM_VCS_BOX_PALETTES * TM_VCS_PALETTE_WIDTHS];
} tm_vcs_rotocubes;

bool tm_vcs_rotocubes_read(const cJSON *root, tm_vcs_tv tv, const tm_vcs_palette *palette,
                           tm_vcs_rotocubes *tower, tm_error *error);

void tm_vcs_rotocubes_draw(const tm_vcs_rotocubes *tower, uint32_t frame, tm_vcs_canvas *canvas);

#endif
