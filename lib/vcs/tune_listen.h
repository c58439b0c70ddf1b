// Listens to a module's samples as they are played, for their pitch and their loudness.
#ifndef TM_VCS_TUNE_LISTEN_H
#define TM_VCS_TUNE_LISTEN_H

#include "music/song.h"

// One voice during one tick.
typedef struct {
    double level; // the root mean square, times the volume; 0 for silence
    double hz;    // of a drum: half the rate at which it crosses zero
    bool is_drum; // its sample has no steady pitch
} tm_vcs_heard;

// Fills in an entry for each of the song's ticks.
void tm_vcs_listen(const tm_mod *mod, const tm_song *song, int voice, tm_vcs_heard *heard);

#endif
