#include "mp2/player_data.h"

#include "mp2/allocation.h"
#include "mp2/window.h"

#include <math.h>

// The tables lie in the DSP's Y memory, where 11 bits of a frame's header can reach them.
enum { TABLES_START = 0x400, TABLES_END = 0x800, BOUND_BITS = 5 };
enum { DSP_ONE = 1 << 23, DSP_WORD = 0xffffff, SCALE_FACTORS = 64 };

// Of the 50 that can be sent. The others fill the DSP's ring, which makes up for late ones.
enum { BURSTS_FOR_A_SECOND = 47 };

typedef struct {
    uint32_t words[TABLES_END - TABLES_START];
    uint32_t count;
    uint32_t scale_factors, allocations[TM_MP2_TABLES]; // addresses
} dsp_tables;

static uint32_t here(const dsp_tables *tables)
{
    return TABLES_START + tables->count;
}

static void add(dsp_tables *tables, uint32_t word)
{
    tables->words[tables->count++] = word & DSP_WORD;
}

static void add_fraction(dsp_tables *tables, double value)
{
    add(tables, (uint32_t)TM_MIN(lround(value * DSP_ONE), DSP_ONE - 1));
}

// Halved, in the order of use, and with the signs that turn the DSP's 32 cosine sums into all.
static void add_window(dsp_tables *tables)
{
    for (unsigned sample = 0; sample < LAYER2_SLOT_SAMPLES; sample++)
        for (unsigned tap = sample; tap < TM_MP2_WINDOW_TAPS; tap += LAYER2_SLOT_SAMPLES) {
            const unsigned angle = (tap + 16) % 128;
            const int sign = angle % 64 == 32 ? 0 : angle > 32 && angle < 96 ? -1 : 1;
            add_fraction(tables, sign * tm_mp2_window(tap) / 65536.0 / 2);
        }
}

static void add_quantiser(dsp_tables *tables, tm_mp2_quantiser quantiser)
{
    add(tables, quantiser.code_bits);
    add(tables, quantiser.is_grouped ? DSP_ONE / quantiser.levels + 1 : 0);
    add(tables, quantiser.levels);
    add(tables, DSP_ONE / 2 >> quantiser.sample_bits);
    add_fraction(tables, (1U << quantiser.sample_bits) / 2.0 / quantiser.levels);
}

static void add_allocations(dsp_tables *tables)
{
    uint32_t quantisers[TM_MP2_QUANTISERS], rows[TM_MP2_ROWS];
    for (unsigned i = 0; i < TM_MP2_QUANTISERS; i++) {
        quantisers[i] = here(tables);
        add_quantiser(tables, tm_mp2_quantiser_of(i));
    }
    for (unsigned i = 0; i < TM_MP2_ROWS; i++) {
        const tm_mp2_row *row = &tm_mp2_rows[i];
        rows[i] = here(tables);
        add(tables, row->bits);
        add(tables, 0);
        for (unsigned allocation = 1; allocation < 1U << row->bits; allocation++)
            add(tables, quantisers[row->quantisers[allocation - 1]]);
    }
    for (unsigned table = 0; table < TM_MP2_TABLES; table++) {
        tables->allocations[table] = here(tables);
        for (unsigned band = 0; band < tm_mp2_table_bands(table); band++)
            add(tables, rows[tm_mp2_table_row(table, band)]);
        add(tables, 0);
    }
}

static void make_tables(dsp_tables *tables)
{
    add_window(tables);
    tables->scale_factors = here(tables);
    for (int i = 0; i < SCALE_FACTORS; i++)
        add_fraction(tables, exp2(-i / 3.0)); // half of the standard's
    add_allocations(tables);
}

// Without the one that states them.
static size_t words_of(const tm_mp2_frame *frame)
{
    return 1 + (frame->sound.size + 1) / 2;
}

static void put_frame(const tm_mp2_frame *frame, const dsp_tables *tables, tm_buffer *out)
{
    tm_put16(out, (uint32_t)words_of(frame));
    tm_put16(out, tables->allocations[frame->table] << BOUND_BITS | frame->bound);
    tm_put_bytes(out, frame->sound);
    tm_buffer_grow(out, frame->sound.size % 2);
}

void tm_mp2_put_player_data(const tm_mp2 *mp2, tm_buffer *out)
{
    size_t most_words = 0, all_words = 0;
    for (size_t i = 0; i < mp2->count; i++) {
        const size_t words = 1 + words_of(&mp2->frames[i]);
        most_words = TM_MAX(most_words, words);
        all_words += words;
    }
    const uint32_t burst = (uint32_t)TM_ROUND_UP(
        most_words * TM_MP2_PLAYED_RATE / TM_MP2_FRAME_SAMPLES / BURSTS_FOR_A_SECOND + 1,
        LAYER2_BURST_STEP);
    dsp_tables tables = {0};
    make_tables(&tables);
    const uint32_t settings[] = {TABLES_START, tables.scale_factors, burst, tables.count};
    const uint32_t set_up_words = (uint32_t)TM_COUNT(settings) + tables.count;
    const uint32_t frames = LAYER2_HEADER + 4 * set_up_words;

    tm_put32(out, frames);
    tm_put32(out, frames + 2 * (uint32_t)all_words);
    tm_put16(out, burst / LAYER2_BURST_STEP);
    tm_put16(out, set_up_words);
    for (size_t i = 0; i < TM_COUNT(settings); i++)
        tm_put32(out, settings[i]);
    for (size_t i = 0; i < tables.count; i++)
        tm_put32(out, tables.words[i]);
    for (size_t i = 0; i < mp2->count; i++)
        put_frame(&mp2->frames[i], &tables, out);
    // A length of 0 ends the frames, and the burst that holds it is sent whole.
    tm_buffer_grow(out, 2 * (size_t)burst);
}
