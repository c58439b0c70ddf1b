// The free AROS ROM that FS-UAE carries. Asked for its own ROM, FS-UAE silently adds 1 MB of RAM.
// Given the same ROM as files, it does not.
#ifndef TM_EMULATOR_ROM_H
#define TM_EMULATOR_ROM_H

#include "emulator/installation.h"

// In a workspace. A Kickstart of the user's is the first alone.
#define TM_ROM_FILE "rom"
#define TM_ROM_EXTENSION_FILE "ext"

bool tm_rom_extract(const tm_installation *installation, const tm_workspace *workspace,
                    tm_error *error);

#endif
