#include "music/music.h"

#include "music/lsp_write.h"

bool tm_music_convert(tm_bytes module, tm_replay_options options, tm_music *music, tm_error *error)
{
    *music = (tm_music){0};
    if (tm_mod_read(module, &music->mod, error) &&
        tm_song_replay(&music->mod, options, &music->song, error) &&
        tm_lsp_write(&music->mod, &music->song, NULL, &music->lsmusic, &music->lsbank, error) &&
        tm_lsp_read(tm_buffer_bytes(&music->lsmusic), tm_buffer_bytes(&music->lsbank), &music->lsp,
                    error))
        return true;
    tm_music_free(music);
    return false;
}

bool tm_music_replay_for_mixer(tm_bytes module, tm_replay_options options, tm_music *music,
                               tm_error *error)
{
    *music = (tm_music){0};
    if (tm_mod_read_for_mixer(module, &music->mod, error) &&
        tm_song_replay(&music->mod, options, &music->song, error))
        return true;
    tm_music_free(music);
    return false;
}

uint64_t tm_music_clocks(const tm_music *music, uint64_t tick)
{
    return music->mod.is_mixed ? tm_song_clocks(&music->song, tick)
                               : tm_lsp_clocks(&music->lsp, tick);
}

void tm_music_free(tm_music *music)
{
    tm_mod_free(&music->mod);
    tm_song_free(&music->song);
    tm_buffer_free(&music->lsmusic);
    tm_buffer_free(&music->lsbank);
    tm_lsp_free(&music->lsp);
}
