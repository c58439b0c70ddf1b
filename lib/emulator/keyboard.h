// The keys of a machine with an American keyboard, by the names that X gives them.
#ifndef TM_EMULATOR_KEYBOARD_H
#define TM_EMULATOR_KEYBOARD_H

#include "base/error.h"

typedef struct {
    const char *machine;
    const char *const *rows;
} tm_keyboard;

extern const tm_keyboard tm_amiga_keyboard, tm_falcon_keyboard;

// The name may be in any letter case.
bool tm_key_code(const tm_keyboard *keyboard, const char *name, int *code, tm_error *error);

#endif
