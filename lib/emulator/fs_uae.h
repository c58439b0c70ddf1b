// The back end for the Amiga: FS-UAE. A plain window may be WinUAE's.
#ifndef TM_EMULATOR_FS_UAE_H
#define TM_EMULATOR_FS_UAE_H

#include "emulator/back_end.h"

extern const tm_back_end tm_fs_uae;

// Puts the second disk in place of the first, and appends to `bytes` what the demo sends meanwhile.
bool tm_fs_uae_change_disk(tm_emulator *emulator, tm_buffer *bytes, tm_error *error);

#endif
