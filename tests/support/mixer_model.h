// Two ways to the sound of the Falcon's mixer, with no DSP. Both give pairs of floats, in which a
// voice at full volume reaches 128.
#ifndef MIXER_MODEL_H
#define MIXER_MODEL_H

#include "music/music.h"

typedef struct {
    tm_buffer sound;
    size_t pages; // that were sent
} mixer_result;

// Plays a score by the rules of docs/formats/dsp-tune.md, and fails the test if it breaks one. It
// starts at the key `first_tick` with only the pages sent so far, and goes round the loop if it
// must.
mixer_result mixer_play(tm_bytes score, size_t first_tick, size_t ticks);

// Mixes one pass of the song straight from its samples, a frame at a time.
tm_buffer mixer_expected(const tm_music *music);

#endif
