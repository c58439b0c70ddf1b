// A configuration for WinUAE.
#ifndef TM_EMULATOR_WINUAE_H
#define TM_EMULATOR_WINUAE_H

#include "emulator/back_end.h"

// The subject, and any ROM of the user's, are staged in the emulator's workspace.
void tm_winuae_configure(const tm_emulator *emulator, const tm_subject *subject,
                         tm_buffer *settings);

#endif
