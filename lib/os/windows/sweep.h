// The far side of os/sweeper.h.
#ifndef TM_OS_WINDOWS_SWEEP_H
#define TM_OS_WINDOWS_SWEEP_H

#include <stdbool.h>

// If this process was started as a sweeper, does that work and returns true.
bool tm_sweep_if_asked(int argc, char **argv);

#endif
