// A tune's blocks: its rows, its LSP stream and any sample plan in other RAM, and its bank or the
// plan's buffer in chip RAM.
#include "base/path.h"
#include "formats/table.h"
#include "machine/clocks.h"
#include "music/warnings.h"
#include "show/asset.h"

#include <math.h>
#include <stdlib.h>

enum { BANK_UNPACK_CYCLES = 60, RECORD_CYCLES = 120 };

// LSP files carry no rows, so each position counts as one.
static bool song_from_lsp(tm_music *music, tm_error *error)
{
    const tm_lsp *lsp = &music->lsp;
    tm_tick *ticks = calloc(lsp->tick_count, sizeof *ticks);
    if (!ticks)
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0; i < lsp->tick_count; i++) {
        ticks[i].position = lsp->ticks[i].position;
        ticks[i].starts_row = i == 0 || ticks[i].position != ticks[i - 1].position;
    }
    music->song =
        (tm_song){.ticks = ticks, .tick_count = lsp->tick_count, .loop_tick = lsp->loop_tick};
    return true;
}

static bool read_companion(const tm_item *item, const char *suffix, tm_file_source *source,
                           tm_buffer *contents, tm_error *error)
{
    char *path = tm_path_with_suffix(item->path, suffix);
    tm_bytes file;
    if (!path)
        return TM_FAIL_MEMORY(error);
    const bool ok =
        source(path, TM_SAMPLE_PLAN_SIZE_LIMIT, &file, error) || TM_FAIL_AT(error, "%s", path);
    free(path);
    if (ok)
        tm_put_bytes(contents, file);
    return ok && tm_buffer_check(contents, error);
}

static bool read_lsp(const tm_item *item, tm_bytes file, tm_file_source *source, tm_music *music,
                     tm_error *error)
{
    tm_put_bytes(&music->lsmusic, file);
    return read_companion(item, ".lsbank", source, &music->lsbank, error) &&
           tm_lsp_read(file, tm_buffer_bytes(&music->lsbank), &music->lsp, error) &&
           song_from_lsp(music, error);
}

void tm_asset_put_rows(tm_asset *asset)
{
    tm_buffer *out = &asset->blocks[TM_OTHER_DATA].contents;
    const tm_song *song = &asset->music.song;
    uint8_t *run = NULL;
    size_t loop_offset = 0;
    for (size_t tick = 0, end; tick < song->tick_count; tick = end) {
        // A row too long for a run's byte goes on in the next run.
        for (end = tick + 1; end < song->tick_count && end - tick < UINT8_MAX; end++)
            if (song->ticks[end].starts_row || end == song->loop_tick)
                break;
        const tm_tick *first = &song->ticks[tick];
        if (tick == song->loop_tick) {
            loop_offset = out->size;
            run = NULL;
        }
        if (!run || run[RUN_POSITION] != first->position || run[RUN_TICKS] != end - tick ||
            run[RUN_FIRST_ROW] + run[RUN_ROWS] != first->row) {
            if (!(run = tm_buffer_grow(out, RUN_BYTES)))
                return;
            run[RUN_POSITION] = first->position;
            run[RUN_FIRST_ROW] = first->row;
            run[RUN_TICKS] = (uint8_t)(end - tick);
        }
        run[RUN_ROWS]++;
    }
    tm_buffer_grow(out, RUN_BYTES);
    tm_put32(out, (uint32_t)loop_offset);
}

static void put_score(tm_asset *asset)
{
    tm_buffer *score = &asset->blocks[TM_OTHER_DATA].contents;
    tm_asset_put_rows(asset);
    asset->music_offset = (uint32_t)score->size;
    tm_put_bytes(score, tm_buffer_bytes(&asset->music.lsmusic));
}

static bool close_blocks(tm_asset *asset, tm_error *error)
{
    return tm_block_close(&asset->blocks[TM_OTHER_DATA], error) &&
           tm_block_close(&asset->blocks[TM_CHIP_DATA], error);
}

static bool put_plain_tune(tm_asset *asset, tm_error *error)
{
    const tm_music *music = &asset->music;
    put_score(asset);
    tm_put_bytes(&asset->blocks[TM_CHIP_DATA].contents, tm_buffer_bytes(&music->lsbank));
    asset->prepare_cycles = RECORD_CYCLES * music->lsp.record_count;
    if (music->lsp.flags & TM_LSP_PACKED)
        asset->prepare_cycles += BANK_UNPACK_CYCLES * (uint64_t)music->lsbank.size;
    return close_blocks(asset, error);
}

// Takes the plan's music. The zeros before the fill pack to a few bytes.
static bool put_planned_tune(tm_sample_plan *plan, tm_asset *asset, tm_error *error)
{
    tm_buffer *score = &asset->blocks[TM_OTHER_DATA].contents;
    tm_buffer *buffer = &asset->blocks[TM_CHIP_DATA].contents;
    asset->prepare_cycles = tm_sample_plan_prepare_cycles(plan, 0);
    tm_music_free(&asset->music);
    asset->music = plan->music;
    plan->music = (tm_music){0};
    put_score(asset);
    tm_buffer_align(score, 2);
    asset->plan_offset = (uint32_t)score->size;
    tm_put_bytes(score, tm_buffer_bytes(&plan->resident));
    tm_buffer_grow(buffer, plan->chip_bytes - plan->fill.size);
    tm_put_bytes(buffer, tm_buffer_bytes(&plan->fill));
    return close_blocks(asset, error);
}

static bool load_plan(const tm_item *item, tm_bytes file, tm_file_source *source, tm_asset *asset,
                      tm_error *error)
{
    tm_buffer lsmusic = {0};
    tm_sample_plan plan = {0};
    const bool ok = read_companion(item, ".lsmusic", source, &lsmusic, error) &&
                    tm_sample_plan_read(file, tm_buffer_bytes(&lsmusic), &plan, error) &&
                    put_planned_tune(&plan, asset, error);
    tm_sample_plan_free(&plan);
    tm_buffer_free(&lsmusic);
    return ok;
}

static bool convert_module(const tm_item *item, tm_bytes file, tm_asset *asset, tm_error *error)
{
    const tm_replay_options replay = {.vblank = item->tune.vblank,
                                      .no_vblank = item->tune.no_vblank};
    if (!tm_music_convert(file, replay, &asset->music, error))
        return false;
    tm_song_warnings(&asset->music.mod, &asset->music.song, TM_SET_IN_LAYOUT, &asset->warnings);
    return tm_buffer_check(&asset->warnings, error);
}

bool tm_asset_load_tune(const tm_item *item, tm_bytes file, tm_file_source *source, tm_asset *asset,
                        tm_error *error)
{
    const bool is_lsp = tm_bytes_have_magic(file, TM_LSP_MAGIC), is_plan = tm_sample_plan_is(file);
    const bool is_stream = tm_stream_is(file);
    if ((is_lsp || is_plan || is_stream) && (item->tune.chip_buffer || item->tune.vblank))
        return TM_FAIL(error, "is converted already; remove \"%s\", which is for a module",
                       item->tune.vblank ? "vblank" : "chip");
    if (is_stream)
        return tm_asset_load_stream(item, file, asset, error);
    if (tm_mp2_is(file))
        return TM_FAIL(error,
                       "is MPEG sound, which an Amiga cannot play; convert the recording with "
                       "volume-stream");
    if (item->tune.stream_buffer)
        return TM_FAIL(error, "is not a volume stream; remove \"buffer\"");
    asset->has_rows = !is_lsp;
    if (is_plan)
        return load_plan(item, file, source, asset, error);
    return (is_lsp ? read_lsp(item, file, source, &asset->music, error)
                   : convert_module(item, file, asset, error)) &&
           put_plain_tune(asset, error);
}

uint64_t tm_asset_tick_frames(const tm_asset *asset, const tm_machine *machine, uint64_t tick)
{
    if (!asset->music.mod.is_mixed)
        return tm_lsp_frames(&asset->music.lsp, tick);
    const uint64_t clocks = tm_song_clocks(&asset->music.song, tick);
    return (uint64_t)llround((double)clocks / TM_CIA_HZ * tm_machine_frame_rate(machine));
}

bool tm_asset_replan_tune(tm_asset *asset, const tm_sample_saving *saving, tm_error *error)
{
    tm_tune_planning *planning = asset->planning;
    for (int block = TM_OTHER_DATA; block <= TM_CHIP_DATA; block += TM_CHIP_DATA) {
        tm_buffer_free(&asset->blocks[block].contents);
        asset->blocks[block] = (tm_block){0};
    }
    tm_planned *planned = &planning->planned;
    return (saving ? tm_sample_planner_write(planning->planner, *saving, planned, error)
                   : tm_sample_planner_write_packed(planning->planner, planned, error)) &&
           put_planned_tune(&planned->plan, asset, error);
}

bool tm_asset_plan_tune(const tm_item *item, int32_t frames, tm_asset *asset, tm_error *error)
{
    if (item->tune.chip_buffer == 0 || asset->music.lsbank.size <= item->tune.chip_buffer)
        return true;
    if (!(asset->planning = calloc(1, sizeof *asset->planning)))
        return TM_FAIL_MEMORY(error);
    tm_music *module = &asset->planning->module;
    *module = asset->music;
    asset->music = (tm_music){0};
    // A floppy that is short of room has moved the tune to DEFLATE.
    const tm_sample_plan_options options = {
        .chip_bytes = item->tune.chip_buffer,
        .once = (uint64_t)frames <= tm_lsp_frames(&module->lsp, module->song.tick_count),
        .heard_frames = (uint32_t)frames,
        .packer = item->packer == TM_PACKER_AUTO ? TM_PACK_DEFLATE : (tm_pack_method)item->packer};
    const bool ok = tm_sample_planner_open(&module->mod, &module->song, options,
                                           &asset->planning->planner, error) &&
                    tm_asset_replan_tune(asset, &(tm_sample_saving){0}, error);
    if (!ok) {
        tm_error_place(error, "%s", item->path);
        tm_item_place(item, error);
    }
    return ok;
}

void tm_tune_planning_free(tm_tune_planning *planning)
{
    if (!planning)
        return;
    tm_planned_free(&planning->planned);
    tm_sample_planner_close(planning->planner);
    tm_music_free(&planning->module);
    free(planning);
}
