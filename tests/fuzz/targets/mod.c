#include "fuzz/fuzz.h"
#include "music/mixer_score.h"
#include "music/mod_insert.h"
#include "music/music.h"
#include "music/warnings.h"

void fuzz(tm_bytes file, tm_error *error)
{
    tm_music music;
    tm_buffer out = {0};
    if (tm_music_convert(file, (tm_replay_options){0}, &music, error)) {
        tm_song_warnings(&music.mod, &music.song, TM_SET_BY_OPTION, &out);
        tm_music_free(&music);
    }
    if (tm_music_replay_for_mixer(file, (tm_replay_options){0}, &music, error)) {
        tm_mixer_score_write(&music.mod, &music.song, &out, error);
        tm_music_free(&music);
    }
    const tm_sample sample = {.data = {.data = (uint8_t[4]){0}, .size = 4}};
    tm_mod_insert(file, (tm_mod_insertion){.sample = &sample, .slot = 2, .name = ""}, &out, error);
    tm_buffer_free(&out);
}
