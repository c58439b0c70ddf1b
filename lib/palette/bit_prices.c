#include "palette/bit_prices.h"

#include "base/same_math.h"

#include <math.h>
#include <string.h>

enum { VALUES = TM_PALETTE_MAX_COLORS };

// Turns counts into prices. A pair that never occurs stays possible.
static void price_counts(float table[VALUES][VALUES], unsigned values, float per_bit)
{
    const float unseen = 0.5F;
    for (unsigned neighbour = 0; neighbour < values; neighbour++) {
        float *row = table[neighbour], total = unseen * (float)values;
        for (unsigned i = 0; i < values; i++)
            total += row[i];
        for (unsigned i = 0; i < values; i++)
            row[i] = per_bit * tm_log2(total / (row[i] + unseen));
    }
}

void tm_bit_prices_learn(tm_bit_prices *prices, const tm_bitmap *bitmap, float per_bit)
{
    const float across_rows = 0.6F; // it counts both upwards and downwards
    const unsigned values = 1U << bitmap->planes;
    memset(prices, 0, sizeof *prices);
    for (unsigned value = 0; value < VALUES; value++)
        prices->columns[value] =
            (uint8_t)(bitmap->display.mode == TM_MODE_HAM8 ? value >> 2 | value << 6 : value);
    const uint8_t *pixels = bitmap->indices;
    for (size_t at = 1; at < tm_bitmap_area(bitmap); at++) {
        prices->after[pixels[at - 1]][prices->columns[pixels[at]]]++;
        if (at >= bitmap->width)
            prices->under[pixels[at - bitmap->width]][prices->columns[pixels[at]]]++;
    }
    price_counts(prices->after, values, per_bit);
    price_counts(prices->under, values, per_bit * across_rows);
    for (unsigned value = 0; value < values; value++)
        for (unsigned below = 0; below < values; below++)
            prices->over[below][prices->columns[value]] =
                prices->under[value][prices->columns[below]];
}
