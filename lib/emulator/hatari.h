// The back end for the Atari Falcon: Hatari, with a TOS or with none.
#ifndef TM_EMULATOR_HATARI_H
#define TM_EMULATOR_HATARI_H

#include "emulator/back_end.h"

extern const tm_back_end tm_hatari;

#endif
