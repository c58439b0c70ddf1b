// Shares out the banks. Each piece begins on a page, so that its timing is the same anywhere.
#ifndef TM_CARTRIDGE_BANKS_H
#define TM_CARTRIDGE_BANKS_H

#include "cartridge/format.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t bytes;
    uint32_t bank, offset;
} tm_vcs_piece;

typedef struct {
    int piece;
    uint32_t bytes; // by which it exceeds the largest room that the larger pieces leave
} tm_vcs_overrun;

// Places up to TM_VCS_MOST_PARTS pieces beside the runtime, which begins bank 0.
bool tm_vcs_place(uint32_t runtime_bytes, tm_vcs_piece *pieces, int count, tm_vcs_overrun *overrun);

#endif
