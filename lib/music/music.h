// From a module's bytes to LSP files, and all that is known about their timing, in one call.
#ifndef TM_MUSIC_MUSIC_H
#define TM_MUSIC_MUSIC_H

#include "music/lsp.h"
#include "music/replay.h"

typedef struct {
    tm_mod mod;
    tm_song song; // positions, rows, marks and losses, by tick
    tm_buffer lsmusic, lsbank;
    tm_lsp lsp; // those two files read back; tm_lsp_clocks gives any tick's time
} tm_music;

// On failure there is nothing to free.
bool tm_music_convert(tm_bytes module, tm_replay_options options, tm_music *music, tm_error *error);
// Only reads and replays it, for a mixer. There are then no LSP files.
bool tm_music_replay_for_mixer(tm_bytes module, tm_replay_options options, tm_music *music,
                               tm_error *error);
void tm_music_free(tm_music *music);

// The time from tick 0 to any other in CIA clocks, for either kind.
uint64_t tm_music_clocks(const tm_music *music, uint64_t tick);

#endif
