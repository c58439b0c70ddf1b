// A tick records what changed since the one before. But a player can also arrive from elsewhere,
// at the loop and at each position's first tick, so those entry ticks record the whole state.
// The exception is a voice that has had no note yet when the song loops to its start: it is left
// alone until the song touches it, so that the last note rings on as it does in ProTracker.
#include "music/lsp_write.h"

#include "base/sort.h"
#include "music/bank.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum {
    WORDS = 0x10000,
    SHORT_RANKS = 255, // commands that cost one byte; each further 255 cost one more
    // The position escape has a second code, which says that the filter is on.
    FILTERED_POSITION = TM_LSP_POSITION + 1,
    RANK_LIMIT = 16000, // keeps the table within a signed 16-bit index
    RECORD_LIMIT = INT16_MAX / TM_LSP_RECORD_BYTES,
};

typedef struct {
    tm_lsp_block start, repeat;
} record;

typedef struct {
    uint32_t uses;
    uint16_t word;
} ranked_word;

typedef struct {
    uint32_t word, byte;
} stream_place;

typedef struct {
    const tm_song *song;
    const tm_lsp_mover *mover;
    tm_bank bank;
    bool tempo_varies, has_filter;
    size_t first_ticks[TM_MOD_POSITIONS]; // SIZE_MAX for a position never reached
    size_t position_count;

    ranked_word ranked[WORDS];
    size_t rank_count;
    uint16_t ranks[WORDS];
    record records[RECORD_LIMIT];
    size_t record_count;
    tm_buffer words, bytes;
    stream_place seeks[TM_MOD_POSITIONS], loop;
} writer;

static void survey(writer *to)
{
    const tm_song *song = to->song;
    for (size_t position = 0; position < TM_MOD_POSITIONS; position++)
        to->first_ticks[position] = SIZE_MAX;
    for (size_t t = song->tick_count; t-- > 0;) {
        const tm_tick *tick = &song->ticks[t];
        to->first_ticks[tick->position] = t;
        to->position_count = TM_MAX(to->position_count, tick->position + 1U);
        to->tempo_varies |= tick->next_bpm != song->ticks[0].next_bpm;
        to->has_filter |= tick->filter;
    }
}

static bool is_entry(const writer *to, size_t t)
{
    return t == to->song->loop_tick || t == to->first_ticks[to->song->ticks[t].position];
}

static bool has_started(const tm_voice *voice)
{
    return voice->size != 0;
}

// The sample whose loop the voice must be given. A note on the song's last tick gets its loop on
// the loop tick, even from a voice that had none there in the first pass.
static uint8_t loop_sample(const tm_song *song, size_t t, size_t v)
{
    const tm_voice *voice = &song->ticks[t].voices[v];
    const tm_voice *last = &song->ticks[song->tick_count - 1].voices[v];
    const bool unused = !has_started(voice) && voice->sample == 0;
    return t == song->loop_tick && unused && last->trigger ? last->sample : voice->sample;
}

static tm_lsp_action choose_action(const writer *to, size_t t, size_t v, const tm_voice *before)
{
    const tm_song *song = to->song;
    const tm_voice *voice = &song->ticks[t].voices[v];
    if (voice->trigger)
        return TM_LSP_TRIGGER;
    if (voice->sample != before->sample ||
        (is_entry(to, t) && (has_started(voice) || voice->sample != 0)) ||
        (t == song->loop_tick && song->ticks[song->tick_count - 1].voices[v].trigger))
        return TM_LSP_SWAP;
    return before->trigger ? TM_LSP_ARM_LOOP : TM_LSP_NONE;
}

static unsigned command_word(const writer *to, size_t t)
{
    static const tm_voice untouched;
    const bool entry = is_entry(to, t);
    unsigned word = 0;
    for (size_t v = 0; v < TM_VOICES; v++) {
        const tm_voice *voice = &to->song->ticks[t].voices[v];
        const tm_voice *before = t ? &to->song->ticks[t - 1].voices[v] : &untouched;
        const bool whole = has_started(voice) && (entry || !has_started(before));
        const bool ends_ringing = !has_started(voice) && (voice->volume_set || (entry && t != 0));
        if (whole || ends_ringing || voice->volume != before->volume)
            word |= tm_lsp_volume_bit(v);
        if (whole || voice->period != before->period)
            word |= tm_lsp_period_bit(v);
        word |= (unsigned)choose_action(to, t, v, before) << tm_lsp_action_shift(v);
    }
    return word;
}

static int compare_uses(const void *first, const void *second)
{
    const ranked_word *a = first, *b = second;
    if (a->uses != b->uses)
        return a->uses > b->uses ? -1 : 1;
    return a->word - b->word;
}

// The commonest words get the one-byte codes. The escapes, which may not have one, come next, and
// are words that no tick uses.
static bool rank_commands(writer *to, tm_error *error)
{
    for (size_t word = 0; word < WORDS; word++)
        to->ranked[word].word = (uint16_t)word;
    size_t used = 0;
    for (size_t t = 0; t < to->song->tick_count; t++)
        used += to->ranked[command_word(to, t)].uses++ == 0;
    if (used > RANK_LIMIT)
        return TM_FAIL(error, "needs %zu different LSP commands, and %d fit; shorten the song",
                       used, RANK_LIMIT);
    tm_stable_sort(to->ranked, WORDS, sizeof *to->ranked, compare_uses);

    ranked_word *escapes = &to->ranked[SHORT_RANKS];
    const size_t long_ranks = used - TM_MIN(used, SHORT_RANKS);
    const size_t escape_codes = TM_LSP_ESCAPES + (size_t)to->has_filter;
    memmove(escapes + escape_codes, escapes, long_ranks * sizeof *escapes);
    memcpy(escapes, &to->ranked[WORDS - TM_LSP_ESCAPES], TM_LSP_ESCAPES * sizeof *escapes);
    if (to->has_filter)
        escapes[FILTERED_POSITION] = escapes[TM_LSP_POSITION];
    to->rank_count = SHORT_RANKS + escape_codes + long_ranks;
    for (size_t rank = 0; rank < to->rank_count; rank++)
        to->ranks[to->ranked[rank].word] = (uint16_t)rank;
    return true;
}

static void put_rank(writer *to, size_t rank)
{
    for (; rank >= SHORT_RANKS; rank -= SHORT_RANKS)
        tm_put8(&to->bytes, 0);
    tm_put8(&to->bytes, (uint32_t)rank + 1);
}

static void put_escapes(writer *to, size_t t)
{
    const tm_tick *tick = &to->song->ticks[t];
    const bool entry = is_entry(to, t);
    if (entry || tick->position != tick[-1].position || tick->filter != tick[-1].filter) {
        put_rank(to, SHORT_RANKS + (tick->filter ? FILTERED_POSITION : TM_LSP_POSITION));
        tm_put8(&to->bytes, tick->position);
    }
    if (tick->next_bpm != tick->bpm || (entry && to->tempo_varies)) {
        put_rank(to, SHORT_RANKS + TM_LSP_SET_BPM);
        tm_put8(&to->bytes, tick->next_bpm);
    }
}

static bool same_block(tm_lsp_block a, tm_lsp_block b)
{
    return a.offset == b.offset && a.size == b.size;
}

// Finds or adds the half that an action addresses. A swap can use any record with the right loop.
static bool find_half(writer *to, size_t t, size_t v, bool trigger, long *half, tm_error *error)
{
    tm_lsp_block repeat = tm_bank_loop(&to->bank, loop_sample(to->song, t, v));
    tm_lsp_block start = trigger ? tm_bank_start(&to->bank, &to->song->ticks[t], v) : repeat;
    if (to->mover) {
        start = to->mover->move(to->mover->context, start, t);
        repeat = to->mover->move(to->mover->context, repeat, t);
    }
    size_t i = 0;
    while (i < to->record_count && !(same_block(to->records[i].repeat, repeat) &&
                                     (!trigger || same_block(to->records[i].start, start))))
        i++;
    if (i == RECORD_LIMIT)
        return TM_FAIL(error, "needs over %d LSP instruments; use fewer different 9xx offsets",
                       RECORD_LIMIT);
    if (i == to->record_count)
        to->records[to->record_count++] = (record){start, repeat};
    *half = (long)i * TM_LSP_RECORD_BYTES + (trigger ? 0 : TM_LSP_HALF_BYTES);
    return true;
}

static bool put_tick(writer *to, size_t t, tm_error *error)
{
    const tm_tick *tick = &to->song->ticks[t];
    const stream_place here = {(uint32_t)to->words.size, (uint32_t)to->bytes.size};
    if (t == to->first_ticks[tick->position])
        to->seeks[tick->position] = here;
    if (t == to->song->loop_tick)
        to->loop = here;
    put_escapes(to, t);

    const unsigned word = command_word(to, t);
    put_rank(to, to->ranks[word]);
    for (size_t v = TM_VOICES; v-- > 0;) {
        if (word & tm_lsp_volume_bit(v))
            tm_put8(&to->bytes, tick->voices[v].volume);
        if (word & tm_lsp_period_bit(v))
            tm_put16(&to->words, tick->voices[v].period);
    }
    long cursor = -TM_LSP_RECORD_BYTES;
    for (size_t v = TM_VOICES; v-- > 0;) {
        const unsigned action = word >> tm_lsp_action_shift(v) & 3;
        long half;
        if (action < TM_LSP_SWAP)
            continue;
        if (!find_half(to, t, v, action == TM_LSP_TRIGGER, &half, error))
            return false;
        tm_put16(&to->words, (uint16_t)(half - cursor));
        cursor = half + TM_LSP_HALF_BYTES;
    }
    return true;
}

static void put_block(tm_buffer *file, tm_lsp_block block)
{
    tm_put32(file, block.offset);
    tm_put16(file, block.size / 2);
}

static void put_tables(const writer *to, tm_buffer *file)
{
    tm_put16(file, (uint32_t)to->record_count);
    for (size_t i = 0; i < to->record_count; i++) {
        put_block(file, to->records[i].start);
        put_block(file, to->records[i].repeat);
    }
    tm_put16(file, (uint32_t)(to->rank_count + (to->rank_count + SHORT_RANKS - 1) / SHORT_RANKS));
    for (size_t rank = 0; rank < to->rank_count; rank++) {
        if (rank % SHORT_RANKS == 0)
            tm_put16(file, 0);
        tm_put16(file, to->ranked[rank].word);
    }
    const size_t seek_count = to->mover ? 0 : to->position_count;
    tm_put16(file, (uint32_t)seek_count);
    for (size_t position = 0; position < seek_count; position++) {
        tm_put32(file, to->seeks[position].word);
        tm_put32(file, to->seeks[position].byte + (uint32_t)to->words.size);
    }
}

static void put_music(const writer *to, tm_buffer *file)
{
    uint8_t header[TM_LSP_AT_TABLES] = {0};
    tm_store32(header + TM_LSP_AT_MAGIC, TM_LSP_MAGIC);
    tm_store16(header + TM_LSP_AT_VERSION, TM_LSP_VERSION);
    tm_store16(header + TM_LSP_AT_BPM, to->song->ticks[0].bpm);
    tm_store32(header + TM_LSP_AT_TICKS, (uint32_t)to->song->tick_count);
    header[TM_LSP_AT_FLAGS] = TM_LSP_HAS_POSITIONS | (to->mover ? 0 : TM_LSP_HAS_SEEK_TABLE) |
                              (to->has_filter ? TM_LSP_HAS_FILTER : 0);
    for (size_t escape = 0; escape < TM_LSP_ESCAPES; escape++)
        tm_store16(header + TM_LSP_AT_ESCAPES + 2 * escape, to->ranked[SHORT_RANKS + escape].word);
    tm_put(file, header, sizeof header);
    put_tables(to, file);
    tm_put32(file, (uint32_t)to->words.size);
    tm_put32(file, to->loop.byte);
    tm_put32(file, to->loop.word);
    tm_put_bytes(file, tm_buffer_bytes(&to->words));
    tm_put_bytes(file, tm_buffer_bytes(&to->bytes));
}

static bool write_files(writer *to, const tm_mod *mod, tm_buffer *lsmusic, tm_buffer *lsbank,
                        tm_error *error)
{
    tm_put32(lsbank, 0);
    survey(to);
    if (!tm_bank_build(mod, to->song, &to->bank, lsbank, error) || !rank_commands(to, error))
        return false;
    for (size_t t = 0; t < to->song->tick_count; t++)
        if (!put_tick(to, t, error))
            return false;
    put_rank(to, SHORT_RANKS + TM_LSP_REWIND);
    if (to->record_count == 0) { // a song with no notes; the format still wants one record
        const tm_lsp_block silence = {(uint32_t)lsbank->size, 2};
        tm_put16(lsbank, 0);
        to->records[to->record_count++] = (record){silence, silence};
    }
    put_music(to, lsmusic);
    if (!tm_buffer_check(&to->words, error) || !tm_buffer_check(&to->bytes, error) ||
        !tm_buffer_check(lsmusic, error) || !tm_buffer_check(lsbank, error))
        return false;

    const uLong id = crc32_z(crc32_z(0, lsmusic->data, lsmusic->size), lsbank->data, lsbank->size);
    tm_store32(lsmusic->data + 4, (uint32_t)id);
    tm_store32(lsbank->data, (uint32_t)id);
    return true;
}

bool tm_lsp_write(const tm_mod *mod, const tm_song *song, const tm_lsp_mover *mover,
                  tm_buffer *lsmusic, tm_buffer *lsbank, tm_error *error)
{
    writer *to = calloc(1, sizeof *to);
    if (!to)
        return TM_FAIL_MEMORY(error);
    to->song = song;
    to->mover = mover;
    const bool ok = write_files(to, mod, lsmusic, lsbank, error);
    tm_bank_free(&to->bank);
    tm_buffer_free(&to->words);
    tm_buffer_free(&to->bytes);
    free(to);
    return ok;
}
