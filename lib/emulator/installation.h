// Where the user's emulator is.
#ifndef TM_EMULATOR_INSTALLATION_H
#define TM_EMULATOR_INSTALLATION_H

#include "emulator/workspace.h"

// Each names the program, or the bundle on macOS, and ends the search.
#define TM_EMULATOR_VARIABLE "TRACKMILL_EMULATOR"
#define TM_HATARI_VARIABLE "TRACKMILL_HATARI"

typedef struct {
    tm_path program;
    tm_path archive; // FS-UAE's fs-uae.dat, which holds the AROS ROM; or empty
    bool is_winuae;
} tm_installation;

// FS-UAE is preferred. WinUAE can only show a demo, and is refused unless that is enough.
bool tm_installation_find(tm_installation *found, bool only_shows, tm_error *error);

bool tm_installation_find_hatari(tm_installation *found, tm_error *error);

#endif
