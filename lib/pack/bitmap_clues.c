#include "pack/bitmap_clues.h"

#include <string.h>

enum { LEAST_ROWS = 8, MOST_ROWS = 1100, SAMPLES = 2048 };

// The compiler's own is a call where the processor is not known to have the instruction.
static uint32_t count_bits(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (uint32_t)(bits * 0x0101010101010101U >> 56);
}

static uint64_t change64(const uint8_t *at, uint32_t step)
{
    uint64_t here, above;
    memcpy(&here, at, sizeof here);
    memcpy(&above, at - step, sizeof above);
    return here ^ above;
}

static uint32_t change16(const uint8_t *at, uint32_t step)
{
    return tm_load16(at) ^ tm_load16(at - step);
}

void tm_row_step_costs(tm_bytes data, uint32_t offset, uint16_t costs[TM_ROW_STEP_KINDS])
{
    const uint32_t reach = TM_MIN(offset, TM_MOST_ROW_STEP) / 2;
    uint32_t sum = 0;
    for (uint32_t half = 1; half <= reach; half++) {
        uint32_t bits = 0;
        for (uint32_t i = 0; i < TM_ORDER_WINDOW; i += 8)
            bits += count_bits(change64(data.data + offset + i, 2 * half));
        costs[half] = (uint16_t)bits;
        sum += bits;
    }
    const uint32_t mean = reach ? sum / reach : 0;
    costs[0] = (uint16_t)(mean - mean / 20);
    for (uint32_t half = reach + 1; half < TM_ROW_STEP_KINDS; half++)
        costs[half] = costs[0];
}

// Taken from the right place, the planes' changes fall on the fewest pixels.
uint32_t tm_likely_row_start(tm_bytes data, tm_extent extent, uint32_t row_bytes, uint32_t planes)
{
    const uint32_t step = row_bytes * planes, words = step / 2;
    uint32_t changed[TM_MOST_ROW_STEP / 2] = {0};
    for (uint32_t row = extent.from + step; row + 2 * step <= extent.until; row += step)
        for (uint32_t word = 0; word < words; word++) {
            uint32_t pixels = 0;
            for (uint32_t at = 2 * word; at < 2 * word + step; at += row_bytes)
                pixels |= change16(data.data + row + at, step);
            changed[word] += count_bits(pixels);
        }
    uint32_t best = 0, least = UINT32_MAX;
    for (uint32_t first = 0; first < words; first++) {
        uint32_t sum = 0;
        for (uint32_t word = first; word < first + row_bytes / 2; word++)
            sum += changed[word % words];
        if (sum < least) {
            least = sum;
            best = first;
        }
    }
    return extent.from + 2 * best;
}

// Changes coincide at the distance of a plane far more than at two rows more or less.
uint32_t tm_likely_rows(tm_bytes data, tm_extent extent, uint32_t row_bytes)
{
    const uint32_t size = extent.until - extent.from;
    const uint32_t most = TM_MIN(size / row_bytes * 2 / 3, MOST_ROWS);
    const uint32_t stride = TM_MAX(size / SAMPLES, 8) | 1;
    int32_t shared[MOST_ROWS + 1] = {0};
    for (uint32_t at = extent.from + row_bytes; at + 8 <= extent.until; at += stride) {
        const uint64_t change = change64(data.data + at, row_bytes);
        const uint32_t reach = change ? TM_MIN(most, (extent.until - 8 - at) / row_bytes) : 0;
        for (size_t rows = 1; rows <= reach; rows++)
            shared[rows] += (int32_t)count_bits(
                change & change64(data.data + at + rows * row_bytes, row_bytes));
    }
    uint32_t best = 0;
    int32_t highest = 0;
    for (uint32_t rows = LEAST_ROWS; rows + 2 <= most; rows++) {
        const int32_t peak = shared[rows] - TM_MAX(shared[rows - 2], shared[rows + 2]);
        if (peak > highest) {
            highest = peak;
            best = rows;
        }
    }
    return best;
}

// A plane's top row is unlike the bottom row of the plane before.
uint32_t tm_likely_plane_start(tm_bytes data, tm_extent extent, uint32_t row_bytes, uint32_t rows)
{
    const uint32_t plane = row_bytes * rows, first = extent.from + row_bytes;
    uint32_t best = first, most = 0, sum = 0, recent[TM_MOST_ROW_STEP / 2] = {0};
    for (uint32_t place = 0; place < plane + row_bytes; place += 2) {
        uint32_t *bits = &recent[place % row_bytes / 2];
        sum -= *bits;
        *bits = 0;
        for (uint32_t at = first + place % plane; at + 2 <= extent.until; at += plane)
            *bits += count_bits(change16(data.data + at, row_bytes));
        sum += *bits;
        if (sum > most && place + 2 >= row_bytes) {
            most = sum;
            best = first + place + 2 - row_bytes;
        }
    }
    return extent.from + (best - extent.from) % plane;
}
