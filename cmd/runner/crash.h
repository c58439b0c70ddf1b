// What is said of a crash before its message.
#ifndef CLI_RUN_CRASH_H
#define CLI_RUN_CRASH_H

#include "emulator/crash.h"

// Says nothing unless the processor has taken an exception.
void crash_say_registers(const tm_crash *crash);

#endif
