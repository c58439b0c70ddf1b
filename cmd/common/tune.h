// What the commands that convert modules say about a tune, and how they name its files.
#ifndef CLI_TUNE_H
#define CLI_TUNE_H

#include "common/figures.h"
#include "music/paula.h"
#include "music/replay.h"

typedef struct {
    tm_replay_options replay;
    long loops;
    int model;
} cli_tune_options;

extern const char *const cli_tune_models[];

// clang-format off
#define CLI_VBLANK_OPTIONS(given)                                                                  \
    {"vblank", .help = "take every Fxx as a speed, as old trackers did",                           \
     .flag = &(given).replay.vblank},                                                              \
    {"no-vblank", .help = "take F20 and above as tempos, whatever the tune seems to want",         \
     .flag = &(given).replay.no_vblank}
#define CLI_TUNE_OPTIONS(given)                                                                    \
    CLI_VBLANK_OPTIONS(given),                                                                     \
    {"loops", 0, "N", "go on to play the loop N times in a WAV preview", .number = &(given).loops, \
     .most = 1000},                                                                                \
    {"model", .help = "the Amiga whose filter a WAV preview has", .choice = &(given).model,        \
     .choices = cli_tune_models}
// clang-format on

tm_replay_options cli_tune_replay(cli_tune_options given);
tm_paula_options cli_tune_playing(cli_tune_options given);

// Has cli_finish play the song into a WAV file. All that it plays from must last until then.
void cli_tune_preview(const char *path, const tm_lsp *lsp, tm_paula_options how);

typedef struct {
    const tm_mod *mod;
    const tm_song *song;
    const tm_lsp *lsp; // of the written files, which gives the time
} cli_tune;

// The start of the outputs' names. `output` may be NULL, a prefix, a folder or one of the files.
const char *cli_tune_prefix(const char *output, const char *input);

// Opens the figures under --name, or else under the last part of the prefix.
cli_figures cli_tune_figures_open(const char *prefix);

// Adds the ticks and frames of the loop, the end, the positions and the marks.
void cli_tune_figures(cli_tune tune, const cli_figures *figures);

// Names what will not sound as in the module.
void cli_tune_warn(cli_tune tune, const char *input);

// Prints what tm_song_warnings has listed.
void cli_tune_warn_lines(const tm_buffer *lines, const char *input);

// Such as "1:17, 3840 ticks, loops to position 0 row 0".
const char *cli_tune_length(cli_tune tune);

#endif
