// The decoder's whole state is one byte, so the best codes are a shortest path through 256 levels
// for each byte of the sample (the Viterbi algorithm). It will overshoot early to meet a steep
// edge, and wrap around where that is nearer.
#include "sample/delta4_search.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEVELS = TM_DELTA4_LEVELS,
    // Costs are multiples of 16 with the code in the low bits, so one minimum picks both.
    CODE_MASK = TM_DELTA4_CODES - 1,
    ERROR_COST = TM_DELTA4_PRICE_UNIT * TM_DELTA4_CODES,
    SEAM_WEIGHT = 16,
    UNREACHABLE = 1 << 30,
    BLOCK = 64 * 1024, // bytes whose choices are held at once
};

// Stored twice over, so that a step which wraps is a plain offset.
typedef struct {
    int32_t cost[2 * LEVELS];
} frontier;

typedef struct {
    const tm_delta4_source *source;
    const tm_delta4_steps *steps;
    int32_t prices[TM_DELTA4_CODES];
    uint8_t (*choices)[LEVELS];
} trellis;

// Level n stands for the sample value n - 128.
TM_WIDE_VECTORS(void, advance,
                (const trellis *search, frontier *front, int target, int32_t weight,
                 uint8_t *restrict choices),
                search, front, target, weight, choices)
{
    const int32_t *from[TM_DELTA4_CODES];
    for (int code = 0; code < TM_DELTA4_CODES; code++)
        from[code] = front->cost + LEVELS - search->steps->step[code];
    int32_t next[LEVELS], least = UNREACHABLE;
    for (int level = 0; level < LEVELS; level++) {
        int32_t best = INT32_MAX;
#pragma GCC unroll 16
        for (int code = 0; code < TM_DELTA4_CODES; code++)
            best = TM_MIN(best, from[code][level] + search->prices[code]);
        choices[level] = (uint8_t)(best & CODE_MASK);
        next[level] = (best & ~CODE_MASK) + (level - target) * (level - target) * weight;
        least = TM_MIN(least, next[level]);
    }
    for (int level = 0; level < LEVELS; level++)
        front->cost[level] = front->cost[level + LEVELS] =
            next[level] < UNREACHABLE ? next[level] - least : UNREACHABLE;
}

static void allow_only_silence(frontier *front)
{
    for (int level = 0; level < 2 * LEVELS; level++)
        front->cost[level] = level % LEVELS == LEVELS / 2 ? 0 : UNREACHABLE;
}

static void run_block(const trellis *search, size_t block, frontier *front)
{
    const tm_bytes sample = search->source->sample;
    const size_t *seam = search->source->seam;
    const size_t silent = sample.size >= 2 && tm_load16(sample.data) == 0 ? 2 : 0;
    for (size_t i = block * BLOCK; i < TM_MIN(sample.size, (block + 1) * BLOCK); i++) {
        const int32_t weight = ERROR_COST * (i == seam[0] || i == seam[1] ? SEAM_WEIGHT : 1);
        advance(search, front, sample.data[i] ^ LEVELS / 2, weight, search->choices[i % BLOCK]);
        if (i < silent)
            allow_only_silence(front);
    }
}

// Earlier blocks are run a second time on the way back, which keeps memory small and the path
// exact.
static void find_path(const trellis *search, frontier *starts, size_t blocks, uint8_t *codes)
{
    frontier front;
    allow_only_silence(&front);
    for (size_t block = 0; block < blocks; block++) {
        starts[block] = front;
        run_block(search, block, &front);
    }
    uint8_t level = 0;
    for (int other = 1; other < LEVELS; other++)
        if (front.cost[other] < front.cost[level])
            level = (uint8_t)other;
    for (size_t i = search->source->sample.size; i-- > 0;) {
        if (i % BLOCK == BLOCK - 1 && i / BLOCK + 1 < blocks)
            run_block(search, i / BLOCK, &starts[i / BLOCK]);
        codes[i] = search->choices[i % BLOCK][level];
        level = (uint8_t)(level - search->steps->step[codes[i]]);
    }
}

bool tm_delta4_find_codes(const tm_delta4_source *source, const tm_delta4_steps *steps,
                          const int32_t prices[TM_DELTA4_CODES], uint8_t *codes)
{
    const size_t blocks = (source->sample.size + BLOCK - 1) / BLOCK;
    trellis search = {source, steps,
                      .choices = malloc(TM_MIN(source->sample.size, BLOCK) * LEVELS)};
    for (int code = 0; code < TM_DELTA4_CODES; code++)
        search.prices[code] = prices[code] * TM_DELTA4_CODES + code;
    frontier *starts = malloc(blocks * sizeof *starts);
    const bool ok = search.choices && starts;
    if (ok)
        find_path(&search, starts, blocks, codes);
    free(starts);
    free(search.choices);
    return ok;
}
