// Each voice is followed twice. `heard` is where Paula would be, and never depends on the mixer.
// `unsent` is a few bytes ahead of it, and repeats the sums of module_mixer.a56 exactly. A restart
// sets the second from the first, so it is inaudible, and can come at any time.
#include "music/mixer_blocks.h"

#include "formats/dsp_score.h"
#include "formats/dsp_tune.h"
#include "machine/clocks.h"
#include "music/periods.h"

enum {
    ONE_BYTE = 1 << SCORE_STEP_FRACTION,
    LONGEST_PERIOD = (1 << SCORE_IS_WHOLE) - 1,
    KEPT_BYTES = 2, // between which the mixer interpolates
};

typedef struct {
    tm_mixer_span heard; // the rest of a note's first pass, or of this turn of its loop
    uint32_t fraction;
    const tm_mixer_sample *sample;
    bool has_begun, is_in_silence, must_restart;
    uint32_t volume, period, pan; // as the mixer has them; the period is in quarters
    uint32_t step;
    tm_mixer_span unsent, piece;
    uint32_t lead; // bytes that the mixer must take beyond those by which it moves on
} voice;

typedef struct {
    tm_mixer_blocks *out;
    voice voices[TM_MOST_VOICES];
    size_t last_change; // in this block, plus 1; or 0
} cutter;

static uint64_t frames_before(const tm_song *song, size_t tick)
{
    return tm_song_clocks(song, tick) * (DSP_CLOCK_HZ / 8) /
           ((uint64_t)TM_CIA_HZ * (DSP_CLOCK_DIVIDER / 8) * (SCORE_PRESCALE + 1));
}

static void take_tick(voice *v, const tm_voice *paula, const tm_mixer_bank *bank)
{
    const tm_mixer_sample *sample = &bank->samples[paula->sample];
    v->must_restart |= paula->trigger || sample != v->sample || paula->pan != v->pan;
    v->pan = paula->pan;
    v->sample = sample;
    if (!paula->trigger)
        return;
    v->heard.start = sample->start + paula->offset;
    v->heard.end = v->heard.start + paula->size;
    v->fraction = 0;
    v->has_begun = true;
    v->is_in_silence = false;
}

// In quarters. To Paula, 0 is the longest period of all.
static uint32_t period_of(const tm_voice *paula)
{
    const int asked = paula->period ? 4 * paula->period + paula->quarters : INT32_MAX;
    const int period = TM_MAX(4 * TM_HIGHEST_PC_PERIOD, TM_MIN(asked, 4 * LONGEST_PERIOD));
    return (uint32_t)(period > LONGEST_PERIOD ? period / 4 * 4 : period);
}

static void put_word(cutter *cut, uint32_t word)
{
    tm_put(&cut->out->changes, &word, sizeof word);
}

static void put_change(cutter *cut, const voice *v, bool restarts)
{
    tm_buffer *changes = &cut->out->changes;
    if (cut->last_change && !changes->out_of_memory)
        ((uint32_t *)changes->data)[cut->last_change - 1] |= 1U << SCORE_MORE_CHANGES;
    const uint32_t period =
        v->period > LONGEST_PERIOD ? 1U << SCORE_IS_WHOLE | v->period / 4 : v->period;
    put_word(cut, (v->volume ? (v->volume - 1) << SCORE_VOLUME | period : 0) |
                      (uint32_t)restarts << SCORE_RESTARTS |
                      (uint32_t)(v - cut->voices) << SCORE_VOICE);
    cut->last_change = changes->size / sizeof(uint32_t);
    if (restarts)
        put_word(cut, v->pan << SCORE_PAN |
                          (v->heard.start % 2 * ONE_BYTE + v->fraction) >> SCORE_PLACE_SHIFT);
}

// At the loop, the mixer may come from the song's end, and so nothing is taken for granted.
static void change_voice(cutter *cut, voice *v, const tm_voice *paula, bool is_loop)
{
    const bool is_silent = !v->has_begun || (v->is_in_silence && v->sample->loop_is_silent);
    const uint32_t volume = is_silent ? 0 : paula->volume;
    const uint32_t period = period_of(paula);
    const bool restarts = volume && (v->must_restart || v->volume == 0);
    const bool changes =
        is_loop || restarts || volume != v->volume || (volume && period != v->period);
    v->volume = volume;
    v->period = period;
    v->step = SCORE_STEP_DIVIDEND / period;
    v->must_restart = false;
    if (changes)
        put_change(cut, v, restarts);
    if (restarts) {
        v->fraction = v->fraction >> SCORE_PLACE_SHIFT << SCORE_PLACE_SHIFT;
        v->unsent = (tm_mixer_span){v->heard.start / 2 * 2, v->heard.end};
        v->piece = (tm_mixer_span){0};
        v->lead = KEPT_BYTES + v->heard.start % 2;
    }
    const tm_mixer_piece held = {v->piece, true};
    if (volume && v->piece.start < v->piece.end)
        tm_put(&cut->out->pieces, &held, sizeof held);
}

static void next_piece(cutter *cut, voice *v)
{
    if (v->unsent.start == v->unsent.end)
        v->unsent = v->sample->long_loop;
    const uint32_t page_end = TM_ROUND_UP(v->unsent.start + 1, SCORE_PAGE_BYTES);
    v->piece = (tm_mixer_span){v->unsent.start, TM_MIN(v->unsent.end, page_end)};
    v->unsent.start = v->piece.end;
    const tm_mixer_piece piece = {v->piece, false};
    tm_put(&cut->out->pieces, &piece, sizeof piece);
}

static void play_chunk(cutter *cut, voice *v, uint32_t frames, tm_mixer_block *block)
{
    const uint32_t moved = v->fraction + v->step * frames, bytes = moved / ONE_BYTE;
    v->fraction = moved % ONE_BYTE;
    v->heard.start += bytes;
    if (v->heard.start >= v->heard.end) {
        const tm_mixer_span loop = v->sample->loop;
        const uint32_t into = (v->heard.start - v->heard.end) % (loop.end - loop.start);
        v->heard = (tm_mixer_span){loop.start + into, loop.end};
        v->is_in_silence = v->sample->loop_is_silent;
    }
    if (v->volume == 0)
        return;
    block->voice_frames += frames;
    block->bytes += bytes;
    for (uint32_t wanted = bytes + v->lead; wanted;) {
        if (v->piece.start == v->piece.end)
            next_piece(cut, v);
        const uint32_t taken = TM_MIN(wanted, v->piece.end - v->piece.start);
        v->piece.start += taken;
        wanted -= taken;
    }
    v->lead = 0;
}

static void add_block(cutter *cut, const tm_song *song, tm_mixer_block block)
{
    cut->last_change = 0;
    for (size_t i = 0; i < TM_MOST_VOICES; i++)
        change_voice(cut, &cut->voices[i], &song->ticks[block.tick].voices[i],
                     block.starts_tick && block.tick == song->loop_tick);
    for (uint32_t done = 0; done < block.frames; done += SCORE_CHUNK_FRAMES)
        for (voice *v = cut->voices; v < cut->voices + TM_MOST_VOICES; v++)
            if (v->has_begun)
                play_chunk(cut, v, TM_MIN(block.frames - done, SCORE_CHUNK_FRAMES), &block);
    block.changes_end = cut->out->changes.size / sizeof(uint32_t);
    block.pieces_end = cut->out->pieces.size / sizeof(tm_mixer_piece);
    tm_put(&cut->out->blocks, &block, sizeof block);
}

bool tm_mixer_blocks_make(const tm_song *song, const tm_mixer_bank *bank, tm_mixer_blocks *blocks,
                          tm_error *error)
{
    *blocks = (tm_mixer_blocks){0};
    cutter cut = {.out = blocks};
    for (uint32_t tick = 0; tick < song->tick_count; tick++) {
        for (size_t i = 0; i < TM_MOST_VOICES; i++) {
            take_tick(&cut.voices[i], &song->ticks[tick].voices[i], bank);
            cut.voices[i].must_restart |= tick % SCORE_KEY_TICKS == 0 || tick == song->loop_tick;
        }
        const uint32_t frames =
            (uint32_t)(frames_before(song, tick + 1) - frames_before(song, tick));
        const uint32_t count = (frames + SCORE_BLOCK_LIMIT - 1) / SCORE_BLOCK_LIMIT;
        for (uint32_t i = 0; i < count; i++)
            add_block(&cut, song,
                      (tm_mixer_block){
                          .tick = tick, .frames = (frames + i) / count, .starts_tick = i == 0});
    }
    return tm_buffer_check(&blocks->blocks, error) && tm_buffer_check(&blocks->changes, error) &&
           tm_buffer_check(&blocks->pieces, error);
}

void tm_mixer_blocks_free(tm_mixer_blocks *blocks)
{
    tm_buffer_free(&blocks->blocks);
    tm_buffer_free(&blocks->changes);
    tm_buffer_free(&blocks->pieces);
}
