// The keys of an Amiga with an American keyboard, by the names that X gives them.
#ifndef TM_EMULATOR_KEYBOARD_H
#define TM_EMULATOR_KEYBOARD_H

#include "base/error.h"

// The name may be in any letter case.
bool tm_key_code(const char *name, int *code, tm_error *error);

#endif
