// The best HAM6 palette is not the picture's commonest colours, but those that bridge its edges.
// So palettes are judged by the cost of the best encoding, which dynamic programming finds exactly.
//
// A pixel keeps two channels of its neighbour, so of the costs of 4096 colours only the least over
// one channel matter: three tables of 16 by 16. With a cost that is a sum over the channels, each
// table follows from the last three directly, 16 entries at a time.
//
// A pass from the left and one from the right give the cost of the best way through any colour at
// any pixel, and so what a new register of that colour would save. A move takes one register out
// and tries the colours that promise most in its place.
#include "palette/ham.h"

#include "base/vectors.h"

enum { LEVELS = 16, CHANNELS = 3, WIDEST_ROW = 2 * TM_SCREEN_WIDTH, TRIES = 4 };

// With these limits no sum leaves 16 bits.
enum { LARGEST_ERROR = 10000, LARGEST_COST = 30000 };

// Each loop over the lanes becomes one vector instruction for each of its steps.
typedef uint16_t lanes[LEVELS];

TM_INLINE uint16_t lesser(uint16_t a, uint16_t b)
{
    return TM_MIN(a, b);
}

// The same as one value. Clang makes poor vectors of the busiest loops by itself.
typedef uint16_t vector __attribute__((vector_size(sizeof(lanes)), may_alias));

TM_INLINE void lower(vector *least, const vector *other)
{
#if __has_builtin(__builtin_elementwise_min)
    *least = __builtin_elementwise_min(*least, *other);
#else
#pragma omp simd
    for (int n = 0; n < LEVELS; n++)
        (*least)[n] = lesser((*least)[n], (*other)[n]);
#endif
}

typedef struct {
    _Alignas(sizeof(lanes)) lanes errors[CHANNELS][256]; // of each level, for each sample
    uint16_t least[CHANNELS][256];
    const tm_picture *rows;
} model;

typedef struct {
    uint8_t levels[LEVELS][CHANNELS];
    unsigned count;
} registers;

// pairs[i][j][m][n] is the least cost with channel i at level m and channel j at level n. Both
// orders are kept, so that every minimum runs down the columns. Costs are relative to `base`.
typedef struct {
    _Alignas(sizeof(lanes)) lanes pairs[CHANNELS][CHANNELS][LEVELS];
    uint16_t jump; // from the right: the least cost if this pixel takes a register
    int32_t base;
} tables;

typedef struct {
    const uint16_t *of[CHANNELS];
    uint16_t least[CHANNELS];
} pixel_errors;

static void fill_model(model *costs, const tm_picture *rows, tm_metric metric)
{
    // OKLab is no sum over channels, so weights in sixteenths stand in for it.
    static const int weights[][CHANNELS] = {
        [TM_METRIC_OKLAB] = {3, 7, 3}, [TM_METRIC_RGB] = {4, 4, 4}};
    costs->rows = rows;
    for (int channel = 0; channel < CHANNELS; channel++)
        for (int sample = 0; sample < 256; sample++) {
            for (int level = 0; level < LEVELS; level++) {
                const int gap = sample - level * TM_RGB12_STEP;
                costs->errors[channel][sample][level] = (uint16_t)TM_MIN(
                    (gap * gap * weights[metric][channel] + 8) / 16, LARGEST_ERROR);
            }
            costs->least[channel][sample] =
                costs->errors[channel][sample][tm_rgb12_level((uint8_t)sample)];
        }
}

TM_INLINE pixel_errors errors_of(const model *costs, tm_rgba pixel)
{
    if (tm_is_transparent(pixel))
        pixel = (tm_rgba){0};
    return (pixel_errors){
        {costs->errors[0][pixel.r], costs->errors[1][pixel.g], costs->errors[2][pixel.b]},
        {costs->least[0][pixel.r], costs->least[1][pixel.g], costs->least[2][pixel.b]}};
}

TM_INLINE int error_of(const pixel_errors *errors, const uint8_t *levels)
{
    return errors->of[0][levels[0]] + errors->of[1][levels[1]] + errors->of[2][levels[2]];
}

// The least cost for each level of channel j, once this pixel has paid for channel i.
TM_INLINE void pass_through(const tables *state, const pixel_errors *errors, int i, int j,
                            vector *through)
{
    const vector *rows = (const vector *)state->pairs[i][j];
    vector least = (vector){0} + (uint16_t)(state->jump + errors->least[i]);
#pragma GCC unroll 16
    for (int level = 0; level < LEVELS; level++) {
        const vector cost = rows[level] + errors->of[i][level];
        lower(&least, &cost);
    }
    *through = least;
}

// Takes one more pixel into the tables, and returns what the least cost rose by. That is at most
// `known`, the cost of some way that the tables do not hold yet.
TM_INLINE int advance(tables *restrict state, const pixel_errors *errors, int known)
{
    vector through[CHANNELS][CHANNELS], best = (vector){0} + (uint16_t)known;
#pragma GCC unroll 6
    for (int pair = 0; pair < 2 * CHANNELS; pair++) {
        const int i = pair / 2, j = (i + 1 + pair % 2) % CHANNELS, k = CHANNELS - i - j;
        pass_through(state, errors, i, j, &through[i][j]);
        const vector cost = through[i][j] + *(const vector *)errors->of[j] + errors->least[k];
        lower(&best, &cost);
    }
    uint16_t rise = UINT16_MAX;
    for (int n = 0; n < LEVELS; n++)
        rise = lesser(rise, ((const uint16_t *)&best)[n]);

#pragma GCC unroll 6
    for (int pair = 0; pair < 2 * CHANNELS; pair++) {
        const int i = pair / 2, j = (i + 1 + pair % 2) % CHANNELS, k = CHANNELS - i - j;
        const vector own = *(const vector *)errors->of[j] - rise, across = through[k][j];
        const uint16_t third = errors->least[k], *down = (const uint16_t *)&through[k][i];
        vector *rows = (vector *)state->pairs[i][j];
        for (int level = 0; level < LEVELS; level++) {
            vector least = (vector){0} + down[level];
            const vector kept = rows[level] + third;
            lower(&least, &across);
            lower(&least, &kept);
            rows[level] = least + own + errors->of[i][level];
        }
    }
    state->base += rise;
    return rise;
}

TM_INLINE void start_tables(tables *state, uint16_t cost)
{
    for (int i = 0; i < CHANNELS * CHANNELS; i++)
        for (int level = 0; level < LEVELS; level++)
#pragma omp simd
            for (int n = 0; n < LEVELS; n++)
                state->pairs[i / CHANNELS][i % CHANNELS][level][n] = cost;
    state->jump = cost;
    state->base = 0;
}

TM_INLINE void step_left(tables *state, const pixel_errors *errors, const registers *palette)
{
    int jump = 2 * LARGEST_COST;
    for (unsigned i = 0; i < palette->count; i++) {
        const uint8_t *at = palette->levels[i];
        int rest = TM_MIN(state->pairs[0][1][at[0]][at[1]], state->pairs[0][2][at[0]][at[2]]);
        rest = TM_MIN(rest, TM_MIN(state->pairs[1][2][at[1]][at[2]], state->jump));
        rest += error_of(errors, at);
        jump = TM_MIN(jump, rest);
    }
    jump -= advance(state, errors, jump);
    state->jump = (uint16_t)TM_MIN(jump, LARGEST_COST);
}

TM_INLINE void step_right(tables *state, const pixel_errors *errors, const registers *palette)
{
    enum { HOPELESS = 4000 };
    int costs[LEVELS], least = LARGEST_COST;
    for (unsigned i = 0; i < palette->count; i++) {
        costs[i] = error_of(errors, palette->levels[i]);
        least = TM_MIN(least, costs[i]);
    }
    const int rise = advance(state, errors, least);
    for (unsigned i = 0; i < palette->count; i++) {
        const uint8_t *at = palette->levels[i];
        const uint16_t cost = (uint16_t)(costs[i] - rise);
        for (int pair = 0; cost < HOPELESS && pair < CHANNELS * CHANNELS; pair++) {
            uint16_t *row = state->pairs[pair / CHANNELS][pair % CHANNELS][at[pair / CHANNELS]];
            row[at[pair % CHANNELS]] = TM_MIN(row[at[pair % CHANNELS]], cost);
        }
    }
}

TM_WIDE_VECTORS(int32_t, row_cost,
                (const model *costs, const tm_rgba *pixels, const registers *palette), costs,
                pixels, palette)
{
    tables state;
    start_tables(&state, 0);
    for (size_t x = costs->rows->width; x-- > 0;) {
        const pixel_errors errors = errors_of(costs, pixels[x]);
        step_left(&state, &errors, palette);
    }
    return state.base + state.jump;
}

// Adds what each colour near the pixel would save as a register here. `slack` is what the best way
// spends on this pixel and on those in the tables.
TM_INLINE void add_savings(const tables *right, const pixel_errors *errors, tm_rgba pixel,
                           int32_t slack, int32_t *savings)
{
    enum { REACH = 2 };
    const int red = (int)tm_rgb12_level(pixel.r), green = (int)tm_rgb12_level(pixel.g);
    const uint16_t limit = (uint16_t)TM_MAX(0, TM_MIN(slack, LARGEST_COST));
    for (int r = TM_MAX(red - REACH, 0); r <= TM_MIN(red + REACH, LEVELS - 1); r++)
        for (int g = TM_MAX(green - REACH, 0); g <= TM_MIN(green + REACH, LEVELS - 1); g++) {
            const uint16_t own = (uint16_t)(errors->of[0][r] + errors->of[1][g]);
            if (own >= slack)
                continue;
            const uint16_t kept = TM_MIN(right->pairs[0][1][r][g], right->jump);
            int32_t *sums = savings + (r * LEVELS + g) * LEVELS;
#pragma omp simd
            for (int b = 0; b < LEVELS; b++) {
                const uint16_t held = lesser(right->pairs[0][2][r][b], right->pairs[1][2][g][b]);
                const uint16_t cost = (uint16_t)(lesser(held, kept) + errors->of[2][b] + own);
                sums[b] += (uint16_t)(limit - lesser(limit, cost));
            }
        }
}

TM_WIDE_VECTORS(void, row_savings,
                (const model *costs, const tm_rgba *pixels, const registers *palette,
                 int32_t *savings),
                costs, pixels, palette, savings)
{
    const size_t width = costs->rows->width;
    int32_t before[WIDEST_ROW];
    tables state;
    start_tables(&state, LARGEST_COST);
    for (size_t x = 0; x < width; x++) {
        const pixel_errors errors = errors_of(costs, pixels[x]);
        before[x] = state.base;
        step_right(&state, &errors, palette);
    }
    const int32_t total = state.base;
    start_tables(&state, 0);
    for (size_t x = width; x-- > 0;) {
        const pixel_errors errors = errors_of(costs, pixels[x]);
        if (!tm_is_transparent(pixels[x]))
            add_savings(&state, &errors, pixels[x], total - before[x] - state.base, savings);
        step_left(&state, &errors, palette);
    }
}

static registers registers_without(const tm_slots *slots, unsigned left_out)
{
    registers palette = {0};
    for (unsigned slot = 0; slot < slots->count; slot++) {
        for (int channel = 0; channel < CHANNELS && slot != left_out; channel++)
            palette.levels[palette.count][channel] = slots->words[slot] >> (8 - 4 * channel) & 15;
        palette.count += slot != left_out;
    }
    return palette;
}

static int64_t cost_without(const model *costs, const tm_slots *slots, unsigned left_out)
{
    const tm_picture *rows = costs->rows;
    const registers palette = registers_without(slots, left_out);
    int64_t cost = 0;
#pragma omp parallel for reduction(+ : cost) if (rows->height > 1)
    for (size_t y = 0; y < rows->height; y++)
        cost += row_cost(costs, rows->pixels + y * rows->width, &palette);
    return cost;
}

static void refill_slot(const model *costs, unsigned slot, tm_slots *slots)
{
    const tm_picture *rows = costs->rows;
    const registers palette = registers_without(slots, slot);
    int32_t savings[TM_RGB12_COLORS] = {0};
#pragma omp parallel for reduction(+ : savings) if (rows->height > 1)
    for (size_t y = 0; y < rows->height; y++)
        row_savings(costs, rows->pixels + y * rows->width, &palette, savings);

    tm_slots trial = *slots;
    savings[slots->words[slot]] = 0;
    for (int i = 0; i < TRIES; i++) {
        int32_t most = 0;
        for (unsigned word = 0; word < TM_RGB12_COLORS; word++)
            most = TM_MAX(most, savings[word]);
        if (!most)
            return;
        for (trial.words[slot] = 0; savings[trial.words[slot]] != most;)
            trial.words[slot]++;
        savings[trial.words[slot]] = 0;
        trial.cost = cost_without(costs, &trial, LEVELS);
        if (trial.cost < slots->cost)
            *slots = trial;
    }
}

// The open slots, those that would be missed least first.
static unsigned order_slots(const model *costs, const tm_slots *slots, unsigned *order)
{
    int64_t losses[LEVELS];
    unsigned count = 0;
    for (unsigned slot = 0; slot < slots->count; slot++) {
        if (slots->frozen[slot])
            continue;
        losses[slot] = cost_without(costs, slots, slot);
        unsigned place = count++;
        for (; place > 0 && losses[order[place - 1]] > losses[slot]; place--)
            order[place] = order[place - 1];
        order[place] = slot;
    }
    return count;
}

void tm_ham6_improve(const tm_picture *rows, tm_metric metric, unsigned most_changes,
                     unsigned sweeps, tm_slots *slots)
{
    model costs;
    fill_model(&costs, rows, metric);
    unsigned order[LEVELS];
    const unsigned open = order_slots(&costs, slots, order);
    const tm_slots start = *slots;
    slots->cost = cost_without(&costs, slots, LEVELS);
    for (int64_t before = INT64_MAX; sweeps > 0 && slots->cost < before; sweeps--) {
        before = slots->cost;
        for (unsigned i = 0; i < open && slots->cost > 0; i++) {
            unsigned changes = 0;
            for (unsigned slot = 0; slot < slots->count; slot++)
                changes += slot != order[i] && slots->words[slot] != start.words[slot];
            if (changes < most_changes)
                refill_slot(&costs, order[i], slots);
        }
    }
}
