// Plays a cartridge on a model of the console without its picture, to measure the parts.
#ifndef TM_CARTRIDGE_REHEARSAL_H
#define TM_CARTRIDGE_REHEARSAL_H

#include "base/progress.h"
#include "cartridge/cartridge.h"

// Fills in each part's stack and cycles, and refuses the first part that breaks a rule. If `chords`
// is not NULL, it gets a tm_vcs_chord with the sound registers at the end of each frame.
bool tm_cartridge_rehearse(tm_cartridge *cartridge, tm_progress *progress, tm_buffer *chords,
                           tm_error *error);

#endif
