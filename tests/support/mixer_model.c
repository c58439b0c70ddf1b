#include "support/mixer_model.h"

#include "formats/dsp_score.h"
#include "music/mod.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { ONE_BYTE = 1 << SCORE_STEP_FRACTION, MOST_LEVELS = 508 };

typedef struct {
    uint32_t volume, step, place, next, left, kept, pan;
    int8_t levels[MOST_LEVELS];
} voice;

typedef struct {
    tm_reader words;
    voice voices[TM_MOST_VOICES];
    int8_t slots[SCORE_SLOTS * SCORE_PAGE_BYTES];
} mixer;

static uint32_t next_word(mixer *m)
{
    const uint32_t high = tm_read8(&m->words);
    return high << 16 | tm_read16(&m->words);
}

static uint32_t field(uint32_t word, int lowest, int above)
{
    return word % (1U << above) >> lowest;
}

static void take_changes(mixer *m)
{
    for (uint32_t word = ~0U; word >> SCORE_MORE_CHANGES;) {
        word = next_word(m);
        voice *v = &m->voices[field(word, SCORE_VOICE, SCORE_RESTARTS)];
        const uint32_t period = field(word, 0, SCORE_IS_WHOLE)
                                << 2 * field(word, SCORE_IS_WHOLE, SCORE_VOICE);
        v->volume = period ? 1 + field(word, SCORE_VOLUME, SCORE_MORE_CHANGES) : 0;
        v->step = period ? SCORE_STEP_DIVIDEND / period : 0;
        if (field(word, SCORE_RESTARTS, SCORE_VOLUME)) {
            const uint32_t restart = next_word(m);
            v->pan = restart >> SCORE_PAN;
            v->place = field(restart, 0, SCORE_PAN) << SCORE_PLACE_SHIFT;
            v->left = v->kept = 0;
        }
    }
}

static void mix_chunk(mixer *m, voice *v, uint32_t frames, float *sides)
{
    const uint32_t end = v->place + v->step * frames, count = end / ONE_BYTE + 2;
    assert_in_range(count, 2, MOST_LEVELS);
    for (uint32_t i = v->kept; i < count; i++, v->left--) {
        if (v->left == 0) {
            const uint32_t word = next_word(m);
            v->next = word / 256 * 2;
            v->left = word % 256 * 2;
            assert_in_range(v->next + v->left, v->next + 1, sizeof m->slots);
        }
        v->levels[i] = m->slots[v->next++];
    }
    for (; v->place < end; v->place += v->step, sides += 2) {
        const int8_t *at = &v->levels[v->place / ONE_BYTE];
        const float way = (float)(v->place % ONE_BYTE) / ONE_BYTE;
        const float level =
            ((float)at[0] + (float)(at[1] - at[0]) * way) * (float)v->volume / TM_MAX_VOLUME;
        sides[0] += level * (float)(UINT8_MAX - v->pan) / UINT8_MAX;
        sides[1] += level * (float)v->pan / UINT8_MAX;
    }
    memmove(v->levels, v->levels + count - 2, 2);
    v->kept = 2;
    v->place %= ONE_BYTE;
}

static void play_block(mixer *m, uint32_t header, tm_buffer *sound)
{
    if (field(header, SCORE_HAS_CHANGES, SCORE_STARTS_TICK))
        take_changes(m);
    for (uint32_t left = header >> SCORE_FRAMES & SCORE_BLOCK_LIMIT, frames; left; left -= frames) {
        frames = TM_MIN(left, SCORE_CHUNK_FRAMES);
        float *chunk = tm_buffer_grow(sound, 2 * sizeof(float) * frames);
        assert_non_null(chunk);
        for (size_t i = 0; i < TM_MOST_VOICES; i++)
            if (m->voices[i].volume)
                mix_chunk(m, &m->voices[i], frames, chunk);
    }
}

mixer_result mixer_play(tm_bytes score, size_t first_tick, size_t ticks)
{
    const size_t bank = tm_load32(score.data + SCORE_BANK);
    mixer_result result = {0};
    mixer *m = calloc(1, sizeof *m);
    assert_non_null(m);
    m->words = (tm_reader){.bytes = {score.data, bank}, .position = SCORE_HEADER_BYTES};
    for (size_t begun = 0;;) {
        if (m->words.position == bank)
            m->words.position = tm_load32(score.data + SCORE_LOOP);
        const uint32_t word = next_word(m);
        if (word >> SCORE_IS_PAGE) {
            const size_t slot = field(word, SCORE_SLOT, SCORE_IS_PAGE);
            const size_t from = bank + (size_t)field(word, 0, SCORE_SLOT) * SCORE_PAGE_BYTES;
            assert_true(slot < SCORE_SLOTS && from + SCORE_PAGE_BYTES <= score.size);
            memcpy(m->slots + slot * SCORE_PAGE_BYTES, score.data + from, SCORE_PAGE_BYTES);
            result.pages++;
            continue;
        }
        if ((begun += word >> SCORE_STARTS_TICK) > first_tick + ticks)
            break;
        const size_t end = m->words.position + (size_t)3 * (word & SCORE_BLOCK_LIMIT);
        if (begun > first_tick)
            play_block(m, word, &result.sound);
        else
            m->words.position = end;
        assert_true(m->words.position == end && !m->words.overrun);
    }
    free(m);
    return result;
}
