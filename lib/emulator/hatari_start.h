// Hatari's command line.
#ifndef TM_EMULATOR_HATARI_START_H
#define TM_EMULATOR_HATARI_START_H

#include "emulator/back_end.h"

// A headless one stops in its debugger after `boot_cycles`, at the latest.
bool tm_hatari_start(tm_emulator *emulator, const tm_installation *found, const tm_subject *subject,
                     uint32_t boot_cycles, tm_error *error);

#endif
