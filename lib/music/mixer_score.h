// Writing a song for the Falcon's mixer; docs/formats/dsp-tune.md has the layout.
#ifndef TM_MUSIC_MIXER_SCORE_H
#define TM_MUSIC_MIXER_SCORE_H

#include "music/song.h"

// Appends the header, the score and the bank. A song that needs its samples faster than the DSP
// can be sent them is refused.
bool tm_mixer_score_write(const tm_mod *mod, const tm_song *song, tm_buffer *out, tm_error *error);

#endif
