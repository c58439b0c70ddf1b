// Hatari's debugger. The demo's bytes come on the same console, each behind a mark, and are set
// aside in the debugger's `sent`.
#ifndef TM_EMULATOR_HATARI_DEBUGGER_H
#define TM_EMULATOR_HATARI_DEBUGGER_H

#include "emulator/debugger.h"

// Its clocks are the processor's cycles.
extern const tm_debugger_dialect tm_hatari_dialect;

// Any number of alarms may be set. While one is, the emulator is about a fifth slower.
void tm_hatari_set_alarm(tm_debugger *debugger, uint32_t cycles);

// In a call of the kernel's: has that pass lines of Hatari's remote control on, once it is resumed.
void tm_hatari_order(tm_debugger *debugger, const char *lines, const tm_stop *stop);

// What Hatari and the program have printed since the last stop, without Hatari's small talk.
tm_error tm_hatari_last_words(const tm_debugger *debugger);

#endif
