#include "emulator/keyboard.h"

#include "base/text.h"

#include <string.h>

// In the order of their raw codes. A code without a key has a dot.
static const char *const amiga_rows[] = {
    "grave 1 2 3 4 5 6 7 8 9 0 minus equal backslash . KP_0",
    "q w e r t y u i o p bracketleft bracketright . KP_1 KP_2 KP_3",
    "a s d f g h j k l semicolon apostrophe . . KP_4 KP_5 KP_6",
    "less z x c v b n m comma period slash . KP_Decimal KP_7 KP_8 KP_9",
    "space BackSpace Tab KP_Enter Return Escape Delete . . . KP_Subtract . Up Down Right Left",
    "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 parenleft parenright KP_Divide KP_Multiply KP_Add Help",
    "Shift_L Shift_R Caps_Lock Control_L Alt_L Alt_R Super_L Super_R",
    NULL,
};

static const char *const falcon_rows[] = {
    ". Escape 1 2 3 4 5 6 7 8 9 0 minus equal BackSpace Tab",
    "q w e r t y u i o p bracketleft bracketright Return Control_L a s",
    "d f g h j k l semicolon apostrophe grave Shift_L backslash z x c v",
    "b n m comma period slash Shift_R . Alt_L space Caps_Lock F1 F2 F3 F4 F5",
    "F6 F7 F8 F9 F10 . . Home Up . KP_Subtract Left . Right KP_Add .",
    "Down . Insert Delete . . . . . . . . . . . .",
    "less Undo Help parenleft parenright KP_Divide KP_Multiply KP_7",
    "KP_8 KP_9 KP_4 KP_5 KP_6 KP_1 KP_2 KP_3",
    "KP_0 KP_Decimal KP_Enter",
    NULL,
};

const tm_keyboard tm_falcon_keyboard = {"Falcon", falcon_rows};
const tm_keyboard tm_amiga_keyboard = {"Amiga", amiga_rows};

bool tm_key_code(const tm_keyboard *keyboard, const char *name, int *code, tm_error *error)
{
    *code = 0;
    for (size_t row = 0; keyboard->rows[row]; row++)
        for (const char *key = keyboard->rows[row]; *key; ++*code) {
            const size_t length = strcspn(key, " ");
            if (*key != '.' && strlen(name) == length && tm_caseless_begins(key, name))
                return true;
            key += length + (key[length] == ' ');
        }
    return TM_FAIL(error,
                   "the %s has no key \"%s\"; names are like a, 1, F1, space, Return, Escape, "
                   "Up, Shift_L and KP_0",
                   keyboard->machine, name);
}
