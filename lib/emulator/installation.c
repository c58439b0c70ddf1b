#include "emulator/installation.h"

#include "base/path.h"
#include "base/text.h"
#include "os/process.h"

#include <stdio.h>
#include <stdlib.h>

#define IN_BUNDLE "Contents/MacOS/fs-uae"
#define IN_HATARI_BUNDLE "Contents/MacOS/Hatari"
#define FOR_WINDOWS "FS-UAE/Windows/x86-64/fs-uae.exe"
#define LAUNCHERS "Documents/FS-UAE/System/"

// Each is below the folder that its variable names. A bare name is looked for on PATH.
typedef struct {
    const char *variable, *name;
} place;

static const place amiga_places[] = {
    {NULL, "fs-uae"},
    {NULL, "/Applications/FS-UAE.app/" IN_BUNDLE},
    {"HOME", "Applications/FS-UAE.app/" IN_BUNDLE},
    {"HOME", LAUNCHERS "FS-UAE/macOS/ARM64/FS-UAE.app/" IN_BUNDLE},
    {"HOME", LAUNCHERS "FS-UAE/macOS/x86-64/FS-UAE.app/" IN_BUNDLE},
    {"LOCALAPPDATA", "fs-uae/" FOR_WINDOWS},
    {"LOCALAPPDATA", "Programs/FS-UAE/" FOR_WINDOWS},
    {"USERPROFILE", LAUNCHERS FOR_WINDOWS},
    {"ProgramFiles", FOR_WINDOWS},
    {NULL, "winuae64.exe"},
    {NULL, "winuae.exe"},
    {"ProgramFiles", "WinUAE/winuae64.exe"},
    {"ProgramFiles(x86)", "WinUAE/winuae.exe"},
    {0},
};

static const place hatari_places[] = {
    {NULL, "hatari"},
    {NULL, "/Applications/Hatari.app/" IN_HATARI_BUNDLE},
    {"HOME", "Applications/Hatari.app/" IN_HATARI_BUNDLE},
    {0},
};

typedef struct {
    const char *name, *variable, *in_bundle;
    const place *places;
} wanted;

// As seen from the program, in the order in which FS-UAE itself looks.
static const char *const archives[] = {
    "fs-uae.dat",
    "../share/fs-uae/fs-uae.dat",
    "../Resources/fs-uae.dat",
    "../../../../../Data/fs-uae.dat",
    "../../Data/fs-uae.dat",
};

static char *program_in(const char *folder, const char *name)
{
    char *path = folder ? tm_path_inside(folder, name) : NULL;
    char *program = path ? tm_find_program(path) : NULL;
    free(path);
    return program;
}

static char *search(const place *places)
{
    char *program = NULL;
    for (size_t i = 0; !program && places[i].name; i++) {
        char *folder = places[i].variable ? tm_environment_variable(places[i].variable) : NULL;
        program = places[i].variable ? program_in(folder, places[i].name)
                                     : tm_find_program(places[i].name);
        free(folder);
    }
    return program;
}

static char *find_program(wanted emulator, tm_error *error)
{
    char *named = tm_environment_variable(emulator.variable), *program;
    if (named) {
        program = tm_file_is_folder(named) ? program_in(named, emulator.in_bundle)
                                           : tm_find_program(named);
        tm_error_set(error, "%s names %s, which is not a program", emulator.variable, named);
    } else {
        program = search(emulator.places);
        tm_error_set(error,
                     "%s is not installed; install it, or name its program in the variable %s",
                     emulator.name, emulator.variable);
    }
    free(named);
    return program;
}

bool tm_installation_find(tm_installation *found, bool only_shows, tm_error *error)
{
    char *program =
        find_program((wanted){"FS-UAE", TM_EMULATOR_VARIABLE, IN_BUNDLE, amiga_places}, error);
    if (!program)
        return false;
    *found = (tm_installation){.is_winuae = tm_caseless_begins(tm_path_name(program), "winuae")};
    snprintf(found->program.text, sizeof found->program.text, "%s", program);
    for (size_t i = 0; !*found->archive.text && i < TM_COUNT(archives); i++) {
        char *path = tm_path_beside(program, archives[i]);
        if (path && tm_file_is_readable(path))
            snprintf(found->archive.text, sizeof found->archive.text, "%s", path);
        free(path);
    }
    free(program);
    return only_shows || !found->is_winuae ||
           TM_FAIL(error, "WinUAE can only play a demo in a window; all else needs FS-UAE");
}

bool tm_installation_find_hatari(tm_installation *found, tm_error *error)
{
    char *program = find_program(
        (wanted){"Hatari", TM_HATARI_VARIABLE, IN_HATARI_BUNDLE, hatari_places}, error);
    if (!program)
        return false;
    *found = (tm_installation){0};
    snprintf(found->program.text, sizeof found->program.text, "%s", program);
    free(program);
    return true;
}
