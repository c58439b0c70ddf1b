// A song's samples, laid end to end for the Falcon's mixer.
#ifndef TM_MUSIC_MIXER_BANK_H
#define TM_MUSIC_MIXER_BANK_H

#include "music/song.h"

// Bytes of the bank. Both are even.
typedef struct {
    uint32_t start, end;
} tm_mixer_span;

typedef struct {
    uint32_t start;
    tm_mixer_span loop;
    tm_mixer_span long_loop; // the loop, or if that is short a copy of several turns
    bool loop_is_silent;
} tm_mixer_sample;

typedef struct {
    tm_buffer bytes; // whole pages
    tm_mixer_sample samples[TM_MOD_SAMPLES + 1];
} tm_mixer_bank;

// Leaves out the samples that are never played. The caller frees `bytes`, also after a failure.
bool tm_mixer_bank_make(const tm_mod *mod, const tm_song *song, tm_mixer_bank *bank,
                        tm_error *error);

#endif
