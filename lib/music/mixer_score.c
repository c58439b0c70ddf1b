// The DSP has room for 66 KB of samples, and every byte that is sent to it costs the 68030 time.
// The whole song is known, so the page that makes way is always the one that is needed last
// (Belady's rule), which sends the fewest pages that any rule can.
#include "music/mixer_score.h"

#include "formats/dsp_score.h"
#include "music/mixer_blocks.h"

#include <stdlib.h>

enum {
    PAGE_MESSAGE_WORDS = 1 + SCORE_PAGE_WORDS,
    // The 68030 comes each 20 ms. The mixer's own lead covers its being late.
    FEED_FRAMES = 984,
    QUEUE_ROOM = SCORE_QUEUE_WORDS - 2 * PAGE_MESSAGE_WORDS,
};
// In the DSP's instruction times. A frame has 325 of them, less the interrupts and a margin. The
// mixer waits while a word is sent, and can make up for being LEAD_FRAMES behind.
enum {
    FRAME_TIMES = 280,
    VOICE_FRAME_TIMES = 17,
    BYTE_TIMES = 6,
    WORD_TIMES = 29,
    LEAD_FRAMES = 400
};
#define NEVER UINT32_MAX

typedef struct {
    uint32_t page;
    uint32_t next_piece; // that lies in it, or NEVER
    size_t block;        // that used it last, plus 1; 0 for an empty slot
} slot;

typedef struct {
    const tm_mixer_block *blocks;
    const uint32_t *changes;
    const tm_mixer_piece *pieces;
    size_t block_count, loop_block;
    uint32_t *next_pieces; // for each piece, the next in the same page
    uint32_t *page_notes;  // for each page: first its next piece, and then its last slot
    uint32_t *block_words; // with its pages
    slot slots[SCORE_SLOTS];
} writer;

static uint32_t page_of(const writer *w, size_t piece)
{
    return w->pieces[piece].span.start / SCORE_PAGE_BYTES;
}

static tm_mixer_block block_before(const writer *w, size_t block)
{
    return block ? w->blocks[block - 1] : (tm_mixer_block){0};
}

static void link_pieces(writer *w, size_t first, size_t end, size_t page_count)
{
    for (size_t page = 0; page < page_count; page++)
        w->page_notes[page] = NEVER;
    for (size_t piece = end; piece-- > first;) {
        w->next_pieces[piece] = w->page_notes[page_of(w, piece)];
        w->page_notes[page_of(w, piece)] = (uint32_t)piece;
    }
}

static void put_word(tm_buffer *out, uint32_t word)
{
    tm_put8(out, word >> 16);
    tm_put16(out, word & UINT16_MAX);
}

static bool is_there(const writer *w, uint32_t page)
{
    const uint32_t last = w->page_notes[page];
    return last < SCORE_SLOTS && w->slots[last].block && w->slots[last].page == page;
}

// One block cannot fill the slots, even with eight voices at the highest pitch.
static uint32_t slot_to_reuse(const writer *w, size_t block)
{
    uint32_t best = 0, latest = 0;
    for (uint32_t i = 0; i < SCORE_SLOTS; i++) {
        const slot *s = &w->slots[i];
        if (s->block == 0)
            return i;
        if (s->block != block + 1 && s->next_piece >= latest) {
            best = i;
            latest = s->next_piece;
        }
    }
    return best;
}

static void put_pages(writer *w, size_t block, tm_buffer *out)
{
    for (size_t piece = block_before(w, block).pieces_end; piece < w->blocks[block].pieces_end;
         piece++) {
        const uint32_t page = page_of(w, piece);
        if (!is_there(w, page)) {
            w->page_notes[page] = slot_to_reuse(w, block);
            put_word(out, 1U << SCORE_IS_PAGE | w->page_notes[page] << SCORE_SLOT | page);
            w->block_words[block] += PAGE_MESSAGE_WORDS;
        }
        w->slots[w->page_notes[page]] = (slot){page, w->next_pieces[piece], block + 1};
    }
}

static void put_block(writer *w, size_t index, tm_buffer *out)
{
    const tm_mixer_block before = block_before(w, index), block = w->blocks[index];
    uint32_t words = (uint32_t)(block.changes_end - before.changes_end);
    const bool has_changes = words > 0;
    for (size_t i = before.pieces_end; i < block.pieces_end; i++)
        words += !w->pieces[i].is_held;
    put_word(out, (uint32_t)block.starts_tick << SCORE_STARTS_TICK |
                      (uint32_t)has_changes << SCORE_HAS_CHANGES | block.frames << SCORE_FRAMES |
                      words);
    w->block_words[index] += 1 + words;
    for (size_t i = before.changes_end; i < block.changes_end; i++)
        put_word(out, w->changes[i]);
    for (size_t i = before.pieces_end; i < block.pieces_end; i++) {
        const tm_mixer_span span = w->pieces[i].span;
        const uint32_t offset =
            w->page_notes[page_of(w, i)] * SCORE_PAGE_BYTES + span.start % SCORE_PAGE_BYTES;
        if (!w->pieces[i].is_held)
            put_word(out, offset / 2 << 8 | (span.end - span.start) / 2);
    }
}

// The queue must hold all that the mixer can begin between two visits of the 68030.
static bool fits_queue(const writer *w, size_t block)
{
    uint32_t words = 0;
    for (size_t frames = 0; frames < FEED_FRAMES;) {
        words += w->block_words[block];
        frames += w->blocks[block].frames;
        if (++block == w->block_count)
            block = w->loop_block;
    }
    return words <= QUEUE_ROOM;
}

// The loop is gone through twice, since the mixer may come to it with work in hand.
static bool check_load(const writer *w, const tm_song *song, tm_error *error)
{
    int64_t behind = 0;
    for (size_t i = 0; i < 2 * w->block_count - w->loop_block; i++) {
        const size_t index = i < w->block_count ? i : i - w->block_count + w->loop_block;
        const tm_mixer_block *block = &w->blocks[index];
        behind += (int64_t)block->voice_frames * VOICE_FRAME_TIMES +
                  (int64_t)block->bytes * BYTE_TIMES + (int64_t)w->block_words[index] * WORD_TIMES -
                  (int64_t)block->frames * FRAME_TIMES;
        behind = TM_MAX(behind, 0);
        const tm_tick *tick = &song->ticks[block->tick];
        if (behind > (int64_t)LEAD_FRAMES * FRAME_TIMES || !fits_queue(w, index))
            return TM_FAIL(
                error,
                "position %u, row %u: plays long samples at so high a pitch that the DSP "
                "would fall behind; halve their rate and write those notes an octave "
                "lower, or play fewer at once",
                tick->position, tick->row);
    }
    return true;
}

// As loud as Paula, or as much softer as it takes never to clip.
static uint32_t gain_of(const tm_song *song)
{
    const uint32_t full_voice = TM_MAX_VOLUME * UINT8_MAX;
    uint32_t most = 2 * full_voice;
    for (const tm_tick *tick = song->ticks; tick < song->ticks + song->tick_count; tick++) {
        uint32_t left = 0, right = 0;
        for (const tm_voice *voice = tick->voices; voice < tick->voices + TM_MOST_VOICES; voice++) {
            left += (uint32_t)voice->volume * (UINT8_MAX - voice->pan);
            right += (uint32_t)voice->volume * voice->pan;
        }
        most = TM_MAX(most, TM_MAX(left, right));
    }
    return SCORE_FULL_GAIN * full_voice / most;
}

static void put_score(writer *w, const tm_song *song, tm_bytes bank, tm_buffer *out)
{
    const size_t page_count = bank.size / SCORE_PAGE_BYTES, start = out->size;
    while (w->blocks[w->loop_block].tick != song->loop_tick)
        w->loop_block++;
    const size_t loop_piece = block_before(w, w->loop_block).pieces_end;
    link_pieces(w, loop_piece, w->blocks[w->block_count - 1].pieces_end, page_count);
    link_pieces(w, 0, loop_piece, page_count);

    tm_buffer_grow(out, SCORE_HEADER_BYTES);
    size_t loop = 0;
    for (size_t block = 0; block < w->block_count; block++) {
        if (block == w->loop_block) { // the slots hold other pages in each pass
            loop = out->size;
            for (size_t i = 0; i < SCORE_SLOTS; i++)
                w->slots[i].block = 0;
        }
        put_pages(w, block, out);
        put_block(w, block, out);
    }
    const size_t end = out->size;
    tm_put_bytes(out, bank);
    if (out->out_of_memory)
        return;
    uint8_t *header = out->data + start;
    tm_store32(header + SCORE_TICKS, (uint32_t)song->tick_count);
    tm_store32(header + SCORE_LOOP_TICK, (uint32_t)song->loop_tick);
    tm_store32(header + SCORE_LOOP, (uint32_t)(loop - start));
    tm_store32(header + SCORE_BANK, (uint32_t)(end - start));
    tm_store16(header + SCORE_GAIN, gain_of(song));
}

static bool write_blocks(const tm_song *song, const tm_mixer_blocks *blocks, tm_bytes bank,
                         tm_buffer *out, tm_error *error)
{
    const size_t block_count = blocks->blocks.size / sizeof(tm_mixer_block);
    writer w = {
        .blocks = (const tm_mixer_block *)blocks->blocks.data,
        .changes = (const uint32_t *)blocks->changes.data,
        .pieces = (const tm_mixer_piece *)blocks->pieces.data,
        .block_count = block_count,
        .next_pieces = calloc(blocks->pieces.size / sizeof(tm_mixer_piece) + 1, sizeof(uint32_t)),
        .page_notes = calloc(bank.size / SCORE_PAGE_BYTES, sizeof(uint32_t)),
        .block_words = calloc(block_count, sizeof(uint32_t)),
    };
    bool ok = (w.next_pieces && w.page_notes && w.block_words) || TM_FAIL_MEMORY(error);
    if (ok) {
        put_score(&w, song, bank, out);
        ok = tm_buffer_check(out, error) && check_load(&w, song, error);
    }
    free(w.next_pieces);
    free(w.page_notes);
    free(w.block_words);
    return ok;
}

bool tm_mixer_score_write(const tm_mod *mod, const tm_song *song, tm_buffer *out, tm_error *error)
{
    tm_mixer_bank bank;
    tm_mixer_blocks blocks = {0};
    const bool ok = tm_mixer_bank_make(mod, song, &bank, error) &&
                    tm_mixer_blocks_make(song, &bank, &blocks, error) &&
                    write_blocks(song, &blocks, tm_buffer_bytes(&bank.bytes), out, error);
    tm_buffer_free(&bank.bytes);
    tm_mixer_blocks_free(&blocks);
    return ok;
}
