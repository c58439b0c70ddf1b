// random_layer2 SEED CHANNELS FRAMES [KILOBITS] writes Layer II frames at 32 kHz, full of random
// samples. They go through every bit rate, stereo mode, quantiser and way of repeating a scale
// factor, which no encoder's output does.
#include "base/random.h"
#include "mp2/allocation.h"

#include <stdio.h>
#include <stdlib.h>

enum { GRANULES = 12, MOST_SIDE_BITS = 2 + 3 * 6, LOUDEST = 9, SCALE_FACTORS = 63 };

static tm_random dice;
static uint8_t frame[2048];
static size_t position;

static void put(uint32_t value, unsigned bits)
{
    for (; bits-- > 0; position++)
        frame[position / 8] |= (uint8_t)((value >> bits & 1) << (7 - position % 8));
}

typedef struct {
    const tm_mp2_row *row;
    unsigned allocation, sides;
} entry;

static tm_mp2_quantiser quantiser_of(const entry *of)
{
    return tm_mp2_quantiser_of(of->row->quantisers[of->allocation - 1]);
}

static size_t bits_of(const entry *of)
{
    if (of->allocation == 0)
        return 0;
    const tm_mp2_quantiser quantiser = quantiser_of(of);
    return of->sides * MOST_SIDE_BITS +
           GRANULES * quantiser.code_bits * (quantiser.is_grouped ? 1 : 3);
}

static void put_allocations(entry *entries, unsigned count, size_t frame_bits)
{
    size_t used = position;
    for (unsigned i = 0; i < count; i++)
        used += entries[i].row->bits;
    for (unsigned tries = 0; tries < 4 * count; tries++) {
        entry *chosen = &entries[tm_random_below(&dice, count)], other = *chosen;
        other.allocation = tm_random_below(&dice, 1U << other.row->bits);
        if (used - bits_of(chosen) + bits_of(&other) <= frame_bits) {
            used = used - bits_of(chosen) + bits_of(&other);
            *chosen = other;
        }
    }
    for (unsigned i = 0; i < count; i++)
        put(entries[i].allocation, entries[i].row->bits);
}

// A few are loud enough to clip.
static void put_scale_factors(const entry *entries, unsigned count)
{
    static const unsigned factors_for[4] = {3, 2, 1, 2};
    unsigned factors = 0;
    for (unsigned i = 0; i < count; i++)
        for (unsigned side = 0; entries[i].allocation && side < entries[i].sides; side++) {
            const uint32_t repeats = tm_random_below(&dice, 4);
            put(repeats, 2);
            factors += factors_for[repeats];
        }
    for (unsigned i = 0; i < factors; i++) {
        const uint32_t factor = tm_random_below(&dice, SCALE_FACTORS);
        put(factor < LOUDEST && tm_random_below(&dice, 8) ? factor + LOUDEST : factor, 6);
    }
}

static void put_granule(const entry *entries, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        if (entries[i].allocation == 0)
            continue;
        const tm_mp2_quantiser quantiser = quantiser_of(&entries[i]);
        const uint32_t levels = quantiser.levels;
        for (int sample = 0; sample < (quantiser.is_grouped ? 1 : 3); sample++)
            put(tm_random_below(&dice, quantiser.is_grouped ? levels * levels * levels : levels),
                quantiser.code_bits);
    }
}

static void write_frame(uint32_t word)
{
    const tm_mpeg_header header = tm_mpeg_header_of(word);
    const unsigned table = tm_mp2_table_for(&header);
    entry entries[2 * TM_MP2_MOST_BANDS];
    unsigned count = 0;
    for (unsigned band = 0; band < tm_mp2_table_bands(table); band++) {
        const unsigned sides = header.joint_band && band >= header.joint_band ? 2 : 1;
        for (unsigned side = 0; side < header.channels; side += sides)
            entries[count++] = (entry){&tm_mp2_rows[tm_mp2_table_row(table, band)], 0, sides};
    }
    if (count == 0)
        abort();
    for (size_t i = 0; i < sizeof frame; i++)
        frame[i] = 0;
    position = 0;
    put(word, 32);
    put_allocations(entries, count, 8 * header.bytes);
    put_scale_factors(entries, count);
    for (int granule = 0; granule < GRANULES; granule++)
        put_granule(entries, count);
    fwrite(frame, 1, header.bytes, stdout);
}

int main(int argc, char **argv)
{
    enum { MONO = 3, BIT_RATES = 14 };
    if (argc < 4)
        return 2;
    dice.state = strtoul(argv[1], NULL, 10);
    const bool is_mono = strtoul(argv[2], NULL, 10) == 1;
    const unsigned long kilobits = argc > 4 ? strtoul(argv[4], NULL, 10) : 0;
    for (uint32_t number = 0, turn = 0; number < strtoul(argv[3], NULL, 10); turn++) {
        const uint32_t padding = tm_random_below(&dice, 2), bound = tm_random_below(&dice, 4);
        const uint32_t word = 0xfffd0800 | (1 + turn % BIT_RATES) << 12 | padding << 9 |
                              (is_mono ? MONO : number % 3) << 6 | bound << 4;
        if (kilobits && tm_mpeg_header_of(word).kilobits != kilobits)
            continue;
        write_frame(word);
        number++;
    }
}
