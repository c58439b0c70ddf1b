// What a pixel's value would cost once the bitmap is packed, learnt from the bitmap as it stands.
// A value that often follows its neighbours' values is cheap.
#ifndef TM_PALETTE_BIT_PRICES_H
#define TM_PALETTE_BIT_PRICES_H

#include "image/bitmap.h"

// By the neighbour's value, and then the pixel's. In HAM8 the values that take a register come
// first, as they do in the other modes.
typedef struct {
    float after[TM_PALETTE_MAX_COLORS][TM_PALETTE_MAX_COLORS];
    float under[TM_PALETTE_MAX_COLORS][TM_PALETTE_MAX_COLORS];
    float over[TM_PALETTE_MAX_COLORS][TM_PALETTE_MAX_COLORS];
    uint8_t columns[TM_PALETTE_MAX_COLORS]; // of each value of the pixel
} tm_bit_prices;

// `per_bit` turns bits into the units of the search.
void tm_bit_prices_learn(tm_bit_prices *prices, const tm_bitmap *bitmap, float per_bit);

static inline float tm_bit_price(const tm_bit_prices *prices, uint8_t left, uint8_t above,
                                 uint8_t below, uint8_t value)
{
    const uint8_t column = prices->columns[value];
    return prices->after[left][column] + prices->under[above][column] + prices->over[below][column];
}

#endif
