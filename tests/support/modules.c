#include "support/modules.h"

#include "music/periods.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES = 30, FIRST_SAMPLE_SIZE = 42, SONG_LENGTH = 950, ORDER = 952, CELL_BYTES = 4 };

static const struct {
    uint16_t size, loop_start, loop_size;
    uint8_t volume, finetune;
} samples[TEST_MOD_SAMPLES] = {
    {1024, 0, 1024, 64, 0}, {2048, 0, 2, 48, 0}, {64, 16, 32, 32, 4},
    {128, 0, 32, 64, 8},    {0, 0, 2, 20, 0},    {40, 0, 2, 64, 0},
};

static size_t voices_of(const tm_buffer *file)
{
    const uint8_t first = file->data[TEST_MOD_TAG];
    return first == 'M' ? TM_VOICES : first - (size_t)'0';
}

static void put_cell(tm_buffer *file, size_t row, size_t voice, unsigned long period,
                     unsigned long sample, unsigned long effect)
{
    const size_t position = row / TM_MOD_ROWS;
    while (file->data[SONG_LENGTH] <= position) {
        assert_non_null(tm_buffer_grow(file, (size_t)TM_MOD_ROWS * voices_of(file) * CELL_BYTES));
        const uint8_t added = file->data[SONG_LENGTH]++;
        file->data[ORDER + added] = added;
    }
    tm_store32(file->data + TEST_MOD_PATTERNS + (row * voices_of(file) + voice) * CELL_BYTES,
               (uint32_t)((sample & 0xf0) << 24 | period << 16 | (sample & 0xf) << 12 | effect));
}

static tm_buffer begin_mod(const char *tag)
{
    tm_buffer file = {0};
    assert_non_null(tm_buffer_grow(&file, TEST_MOD_TAG));
    tm_put(&file, tag, 4);
    for (size_t i = 0; i < TEST_MOD_SAMPLES; i++) {
        uint8_t *header = file.data + FIRST_SAMPLE_SIZE + i * HEADER_BYTES;
        tm_store16(header, samples[i].size / 2U);
        header[2] = samples[i].finetune;
        header[3] = samples[i].volume;
        tm_store16(header + 4, samples[i].loop_start / 2U);
        tm_store16(header + 6, samples[i].loop_size / 2U);
    }
    return file;
}

static tm_buffer end_mod(tm_buffer file)
{
    for (int at = 0; at < samples[0].size; at++)
        tm_put8(&file, (uint8_t)lround(127 * sin(at * M_PI / 16)));
    tm_random noise = {1};
    for (size_t i = 1; i < TEST_MOD_SAMPLES; i++)
        for (int at = 0; at < samples[i].size; at++)
            tm_put8(&file, tm_random_next(&noise) | 1);
    return file;
}

tm_buffer test_mod(const char *score)
{
    return test_tagged_mod("M.K.", score);
}

tm_buffer test_tagged_mod(const char *tag, const char *score)
{
    tm_buffer file = begin_mod(tag);
    for (char *next;; score = next + 1) {
        const unsigned long row = strtoul(score, &next, 10);
        const unsigned long voice = *next == ':' ? strtoul(next + 1, &next, 10) : 0;
        const unsigned long period = strtoul(next, &next, 10);
        const unsigned long sample = strtoul(next, &next, 10);
        put_cell(&file, row, voice, period, sample, strtoul(next, &next, 16));
        if (*next != ',')
            return end_mod(file);
    }
}

// Effects that end or leave the pattern are made rare, or most songs would be a few rows long.
static unsigned random_effect(tm_random *random)
{
    const unsigned effect = tm_random_below(random, 0x1000);
    const unsigned kind = effect >> 8;
    const bool leaves = kind == TM_FX_JUMP || kind == TM_FX_BREAK || effect >> 4 == TM_FX_LOOP;
    if (tm_random_below(random, leaves ? 12 : 2) != 0)
        return 0;
    if (kind == TM_FX_JUMP || kind == TM_FX_OFFSET || (kind == TM_FX_SPEED && effect % 3 != 0))
        return kind << 8 | (effect >> 4) % (kind == TM_FX_JUMP ? 4 : 7) | (kind == TM_FX_SPEED);
    return kind == TM_FX_SPEED && effect % 32 == 0 ? 0xf00 : effect;
}

tm_buffer test_random_mod(tm_random *random)
{
    return test_random_tagged_mod("M.K.", random);
}

tm_buffer test_random_tagged_mod(const char *tag, tm_random *random)
{
    tm_buffer file = begin_mod(tag);
    const uint32_t rarity = 2 + tm_random_below(random, 30);
    for (size_t row = 0; row < (size_t)3 * TM_MOD_ROWS; row++)
        for (size_t voice = 0; voice < voices_of(&file); voice++) {
            const bool note = tm_random_below(random, rarity) == 0;
            const unsigned period = note ? tm_note_period(0, tm_random_below(random, TM_NOTES)) : 0;
            const bool named = (tm_random_below(random, 16) == 0) != note;
            const unsigned sample = named ? 1 + tm_random_below(random, TEST_MOD_SAMPLES) : 0;
            put_cell(&file, row, voice, period, sample, random_effect(random));
        }
    return end_mod(file);
}

tm_music test_convert(tm_buffer module)
{
    tm_music music;
    tm_error error;
    assert_ok(tm_music_convert(tm_buffer_bytes(&module), (tm_replay_options){0}, &music, &error),
              &error);
    tm_buffer_free(&module);
    return music;
}
