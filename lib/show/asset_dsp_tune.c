// A tune for the Falcon: one block with its rows, the DSP's program and that player's data.
#include "base/file_kind.h"
#include "exe/program_build.h"
#include "formats/dsp_score.h"
#include "formats/dsp_tune.h"
#include "mp2/player_data.h"
#include "music/mixer_score.h"
#include "music/warnings.h"
#include "show/asset.h"

#include <string.h>

// Begins the tune, after any rows. The player's data are to follow.
static bool put_player(uint32_t player, uint32_t prescale, const char *program_path,
                       tm_file_source *source, tm_asset *asset, tm_error *error)
{
    tm_bytes program;
    if (!source(program_path, TM_PROGRAM_LIMIT, &program, error))
        return false;
    if (program.size == 0)
        return TM_FAIL(error, "needs a player for the DSP, but adf-build was compiled without the "
                              "assembler a56; run `make setup demo-falcon` in Trackmill's sources");
    tm_buffer *out = &asset->blocks[TM_OTHER_DATA].contents;
    asset->music_offset = (uint32_t)out->size;
    tm_put32(out, DSP_TUNE_MAGIC_VALUE);
    tm_put16(out, player);
    tm_put16(out, prescale);
    tm_put32(out, (uint32_t)(program.size / DSP_WORD_BYTES));
    tm_put32(out, (uint32_t)TM_ROUND_UP(DSP_TUNE_BYTES + program.size, 4));
    tm_put_bytes(out, program);
    tm_buffer_align(out, 4);
    return true;
}

static bool load_module(const tm_item *item, tm_bytes file, tm_file_source *source, tm_asset *asset,
                        tm_error *error)
{
    const tm_replay_options replay = {.vblank = item->tune.vblank,
                                      .no_vblank = item->tune.no_vblank};
    tm_music *music = &asset->music;
    tm_buffer *out = &asset->blocks[TM_OTHER_DATA].contents;
    if (!tm_music_replay_for_mixer(file, replay, music, error))
        return false;
    tm_song_warnings(&music->mod, &music->song, TM_SET_IN_LAYOUT, &asset->warnings);
    asset->has_rows = true;
    tm_asset_put_rows(asset);
    return tm_buffer_check(&asset->warnings, error) &&
           put_player(DSP_PLAYER_MODULE, SCORE_PRESCALE, TM_MODULE_MIXER_PATH, source, asset,
                      error) &&
           tm_mixer_score_write(&music->mod, &music->song, out, error);
}

static bool load_recording(const tm_item *item, tm_bytes file, tm_file_source *source,
                           tm_asset *asset, tm_error *error)
{
    if (item->tune.vblank || item->tune.no_vblank)
        return TM_FAIL(error, "is a recording; remove \"vblank\", which is for a module");
    if (!tm_mp2_read(file, &asset->recording, error))
        return false;
    asset->recording_tick_seconds = (double)LAYER2_SLOT_SAMPLES / TM_MP2_PLAYED_RATE;
    if (!tm_mp2_is_in_tune(file)) {
        const tm_error warning = {"will play 2.4% fast and sharp, at the Falcon's 32780 Hz; "
                                  "encode the recording with mp2-stream"};
        tm_put(&asset->warnings, &warning, sizeof warning);
    }
    return tm_buffer_check(&asset->warnings, error) &&
           put_player(DSP_PLAYER_LAYER2, LAYER2_PRESCALE, TM_LAYER2_DECODER_PATH, source, asset,
                      error);
}

bool tm_asset_cut_recording(double seconds, tm_asset *asset, tm_error *error)
{
    tm_mp2 played = asset->recording;
    if (played.count == 0)
        return true;
    while (played.count > 1 && tm_mp2_seconds(played.count - 1) > seconds)
        played.count--;
    tm_mp2_put_player_data(&played, &asset->blocks[TM_OTHER_DATA].contents);
    return tm_block_close(&asset->blocks[TM_OTHER_DATA], error);
}

bool tm_asset_load_dsp_tune(const tm_item *item, tm_bytes file, tm_file_source *source,
                            tm_asset *asset, tm_error *error)
{
    if (item->tune.chip_buffer || item->tune.stream_buffer)
        return TM_FAIL(error,
                       "plays from any RAM on the Falcon, and is loaded whole; remove \"%s\"",
                       item->tune.chip_buffer ? "chip" : "buffer");
    if (tm_stream_is(file))
        return TM_FAIL(error, "is a volume stream, which only an Amiga plays; make an MP2 file of "
                              "the recording with mp2-stream");
    if (tm_bytes_have_magic(file, TM_LSP_MAGIC) || tm_sample_plan_is(file))
        return TM_FAIL(error, "is converted for the Amiga; give the module that it was made from");
    const bool is_mpeg = tm_mp2_is(file);
    const char *kind = tm_file_kind(file);
    if (!is_mpeg && kind && strstr(kind, " sound"))
        return TM_FAIL(error, "is %s; encode it with mp2-stream", kind);
    return (is_mpeg ? load_recording : load_module)(item, file, source, asset, error) &&
           tm_block_close(&asset->blocks[TM_OTHER_DATA], error);
}
