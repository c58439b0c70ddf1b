// A local search for the 16 steps. Thousands of tables are tried, so each is judged on an excerpt
// of the sample, by a path search that looks only at levels near the waveform.
#include "sample/delta4_search.h"

#include "base/random.h"
#include "base/sort.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEVELS = TM_DELTA4_LEVELS,
    RUN = 32,        // bytes judged together
    MOST_RUNS = 192, // in the excerpt
    WINDOW = 64,     // levels around the waveform
    LOST = 3000,     // the cost of leaving the window
    KICKS = 4,
};

typedef struct {
    uint8_t change[RUN]; // from each byte to the next
    size_t size;
    double weight; // how many runs of the sample this one stands for
} run;

typedef struct {
    run runs[MOST_RUNS];
    size_t count;
} excerpt;

typedef struct {
    tm_delta4_steps steps;
    double cost;
} candidate;

static uint8_t change_at(tm_bytes sample, size_t i)
{
    return (uint8_t)(sample.data[i] - (i ? sample.data[i - 1] : 0));
}

bool tm_delta4_exact_steps(tm_bytes sample, tm_delta4_steps *steps)
{
    *steps = (tm_delta4_steps){0};
    size_t count = 0;
    for (size_t i = 0; i < sample.size; i++) {
        if (memchr(steps->step, change_at(sample, i), count))
            continue;
        if (count == TM_DELTA4_CODES)
            return false;
        steps->step[count++] = change_at(sample, i);
    }
    return true;
}

// States are errors here. Whole tables of them are kept, LOST outside the window, to spare a test.
TM_WIDE_VECTORS(int32_t, run_cost, (const run *piece, const tm_delta4_steps *steps), piece, steps)
{
    _Alignas(32) int16_t costs[LEVELS + WINDOW], squares[WINDOW];
    int16_t *const window = costs + LEVELS / 2;
    for (int i = 0; i < LEVELS + WINDOW; i++)
        costs[i] = LOST;
    for (int i = 0; i < WINDOW; i++) {
        squares[i] = (int16_t)((i - WINDOW / 2) * (i - WINDOW / 2));
        window[i] = (int16_t)(2 * squares[i]);
    }
    int32_t total = 0;
    for (size_t at = 0; at < piece->size; at++) {
        const int16_t *from[TM_DELTA4_CODES];
        for (int code = 0; code < TM_DELTA4_CODES; code++)
            from[code] = window + (int8_t)(piece->change[at] - steps->step[code]);
        int16_t next[WINDOW], least = INT16_MAX;
        for (int i = 0; i < WINDOW; i++) {
            int16_t best = LOST;
#pragma GCC unroll 16
            for (int code = 0; code < TM_DELTA4_CODES; code++)
                best = (int16_t)TM_MIN(best, from[code][i]);
            next[i] = (int16_t)(best + squares[i]);
            least = (int16_t)TM_MIN(least, next[i]);
        }
        for (int i = 0; i < WINDOW; i++)
            window[i] = (int16_t)(next[i] - least);
        total += least;
    }
    return total;
}

// Gives up once the cost passes `limit`.
static double table_cost(const excerpt *part, const tm_delta4_steps *steps, double limit)
{
    double cost = 0;
    for (size_t i = 0; i < part->count && cost < limit; i++)
        cost += part->runs[i].weight * run_cost(&part->runs[i], steps);
    return cost;
}

static run run_at(tm_bytes sample, size_t index)
{
    run piece = {.size = TM_MIN(RUN, sample.size - index * RUN), .weight = 1};
    for (size_t i = 0; i < piece.size; i++)
        piece.change[i] = change_at(sample, index * RUN + i);
    return piece;
}

// Takes runs at even intervals of their cost, since the error gathers in a few loud places.
static bool choose_excerpt(tm_bytes sample, const tm_delta4_steps *steps, excerpt *part)
{
    const size_t count = (sample.size + RUN - 1) / RUN;
    double *shares = calloc(count + 1, sizeof *shares), total = 0;
    if (!shares)
        return false;
    for (size_t i = 0; i < count; i++) {
        const run piece = run_at(sample, i);
        total += shares[i] = run_cost(&piece, steps) + 1;
    }
    const double base = total / (double)count / 2, interval = total * 1.5 / MOST_RUNS;
    double due = interval / 2;
    part->count = 0;
    for (size_t i = 0; i < count && part->count < MOST_RUNS; i++) {
        const double share = count <= MOST_RUNS ? interval : TM_MIN(shares[i] + base, interval);
        due -= share;
        if (due < 0) {
            due += interval;
            part->runs[part->count] = run_at(sample, i);
            part->runs[part->count++].weight = interval / share;
        }
    }
    free(shares);
    return true;
}

static int compare_steps(const void *a, const void *b)
{
    return *(const uint8_t *)a - *(const uint8_t *)b;
}

// Spaces the steps by a power of how common each change is: 1/3 is the classic rule for least
// squared error, and a higher one suits a search that can spread a rare leap over two bytes.
static tm_delta4_steps spread_steps(const double *counts, double power)
{
    double density[LEVELS], total = 0;
    for (int i = 0; i < LEVELS; i++)
        total += density[i] = pow(
            counts[(i + LEVELS - 1) % LEVELS] + 2 * counts[i] + counts[(i + 1) % LEVELS], power);
    tm_delta4_steps steps = {0};
    double passed = density[0] / 2;
    for (int i = 1, code = 1; code < TM_DELTA4_CODES; i++) {
        passed += density[i];
        if (passed >= total * code / TM_DELTA4_CODES || LEVELS - i == TM_DELTA4_CODES - code)
            steps.step[code++] = (uint8_t)i;
    }
    return steps;
}

static bool try_steps(const excerpt *part, tm_delta4_steps steps, candidate *best)
{
    const double cost = table_cost(part, &steps, best->cost);
    if (cost >= best->cost)
        return false;
    *best = (candidate){steps, cost};
    return true;
}

// Moves the codes from `first` to `last` together.
static bool try_shift(const excerpt *part, int first, int last, int shift, candidate *best)
{
    tm_delta4_steps steps = best->steps;
    for (int code = first; code <= last; code++)
        steps.step[code] = (uint8_t)(steps.step[code] + shift);
    tm_stable_sort(steps.step, TM_DELTA4_CODES, 1, compare_steps);
    return try_steps(part, steps, best);
}

static bool move_each_step(const excerpt *part, int distance, candidate *best)
{
    bool improved = false;
    for (int code = 1; code < TM_DELTA4_CODES; code++)
        for (int shift = -distance; shift <= distance; shift += 2 * distance) {
            const bool rising = code < TM_DELTA4_CODES / 2;
            const int first = rising ? code : TM_DELTA4_CODES / 2;
            const int last = rising ? TM_DELTA4_CODES / 2 - 1 : code;
            while (try_shift(part, code, code, shift, best))
                improved = true;
            if (first < last)
                improved |= try_shift(part, first, last, shift, best);
        }
    return improved;
}

static void descend(const excerpt *part, candidate *best)
{
    move_each_step(part, 5, best);
    do
        move_each_step(part, 2, best);
    while (move_each_step(part, 1, best));
}

bool tm_delta4_tune_steps(tm_bytes sample, tm_delta4_steps *steps)
{
    double counts[LEVELS] = {0};
    for (size_t i = 0; i < sample.size; i++)
        counts[change_at(sample, i)]++;
    *steps = spread_steps(counts, 0.4);
    excerpt part;
    if (!choose_excerpt(sample, steps, &part))
        return false;

    candidate best = {.cost = INFINITY};
    for (int tenths = 2; tenths <= 8; tenths++)
        try_steps(&part, spread_steps(counts, tenths / 10.0), &best);
    descend(&part, &best);

    // Sends one step to a change that occurs, to get out of a local optimum.
    tm_random random = {sample.size};
    for (int kick = 0; kick < KICKS && best.cost > 0; kick++) {
        candidate other = {.cost = INFINITY};
        for (int code = 1; code < TM_DELTA4_CODES; code++) {
            tm_delta4_steps moved = best.steps;
            const run *piece = &part.runs[tm_random_below(&random, (uint32_t)part.count)];
            moved.step[code] = piece->change[tm_random_below(&random, (uint32_t)piece->size)];
            tm_stable_sort(moved.step, TM_DELTA4_CODES, 1, compare_steps);
            if (abs((int8_t)(moved.step[code] - best.steps.step[code])) > 1)
                try_steps(&part, moved, &other);
        }
        if (isinf(other.cost))
            continue;
        descend(&part, &other);
        if (other.cost < best.cost)
            best = other;
    }
    *steps = best.steps;
    return true;
}
