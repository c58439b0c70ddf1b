// A beam search follows a few ways through a row. Each way knows how its changes so far pull on the
// pixels ahead. Ways that arrive at one colour are merged, and the cheapest go on.
#include "palette/eye_row.h"

#include "base/vectors.h"
#include "image/modes.h"
#include "image/rgb12.h"

#include <stdlib.h>
#include <string.h>

enum { LANES = 8, AHEAD = 16, HAM_LEVELS = 4 };

// An offer's key is its cost, with its number and its way in the lowest bits.
enum {
    MOST_OFFERS = TM_PALETTE_MAX_COLORS + TM_CHANNELS * HAM_LEVELS * TM_EYE_MOST_WAYS,
    WAY_BITS = 5,
    FIRST_CHANGE = TM_PALETTE_MAX_COLORS, // the number of the first offer that is no register
    KEY_MASK = (2 * FIRST_CHANGE << WAY_BITS) - 1,
};

static const float barred = 1e20F;

typedef struct {
    float samples[TM_CHANNELS][TM_EYE_MOST_WAYS], light[TM_CHANNELS][TM_EYE_MOST_WAYS];
    float costs[TM_EYE_MOST_WAYS], pull[TM_AXES][TM_EYE_MOST_WAYS];
    float ahead[TM_EYE_MOST_WAYS][TM_AXES][AHEAD + 1]; // the pull on the pixels from this one on
    uint32_t colors[TM_EYE_MOST_WAYS];
    uint8_t values[TM_EYE_MOST_WAYS]; // of the last pixel
    unsigned count;
} beam;

typedef struct {
    uint8_t way, value;
} step;

struct tm_eye_row {
    const tm_eye *eye;
    const tm_bitmap *bitmap;
    const tm_bit_prices *prices;
    unsigned ways;
    size_t y;
    tm_mode mode;
    tm_eye_pull pull;
    float spread[TM_AXES][AHEAD]; // twice along_row, from the next pixel on

    tm_palette palette;
    unsigned lanes; // its count, rounded up
    float light[TM_CHANNELS][TM_PALETTE_MAX_COLORS];
    float looks[TM_AXES][TM_PALETTE_MAX_COLORS], bars[TM_PALETTE_MAX_COLORS];

    int32_t keys[MOST_OFFERS];
    unsigned key_count;
    int first_level[TM_CHANNELS];
    beam beams[2];
    step *steps;
};

// What any colour would cost at one pixel.
typedef struct {
    tm_eye_spot spot;
    float shown[TM_AXES]; // what the slopes make of its present colour
    float pull[TM_AXES], self[TM_AXES], looks[TM_AXES];
    uint8_t above, below;
} place;

TM_INLINE float change_of(const place *at, int axis, float red, float green, float blue)
{
    const float *slopes = at->spot.slopes[axis];
    return slopes[0] * red + slopes[1] * green + slopes[2] * blue - at->shown[axis];
}

TM_INLINE float cost_of(const place *at, int axis, float change)
{
    return change * (at->pull[axis] + at->self[axis] * change);
}

TM_INLINE float own_cost_of(const place *at, float lightness, float a, float b)
{
    return tm_eye_own_cost(&at->spot, lightness - at->looks[0], a - at->looks[1], b - at->looks[2]);
}

TM_INLINE float own_cost_of_samples(const place *at, float r, float g, float b)
{
    return own_cost_of(at, tm_eye_look(0, r, g, b), tm_eye_look(1, r, g, b),
                       tm_eye_look(2, r, g, b));
}

TM_INLINE int32_t key_of(float cost, unsigned offer, unsigned way)
{
    const int32_t bits = (union {
                             float cost;
                             int32_t bits;
                         }){cost}
                             .bits;
    return ((bits < 0 ? bits ^ INT32_MAX : bits) & ~KEY_MASK) | (int32_t)(offer << WAY_BITS | way);
}

TM_INLINE place place_at(const tm_eye_row *s, size_t x)
{
    const tm_eye *eye = s->eye;
    const size_t width = eye->picture->width, i = s->y * width + x;
    const tm_rgba pixel = eye->picture->pixels[i];
    place at = {.spot = eye->spots[i]};
    for (int axis = 0; axis < TM_AXES; axis++) {
        at.shown[axis] =
            change_of(&at, axis, eye->light[pixel.r], eye->light[pixel.g], eye->light[pixel.b]) +
            eye->errors[axis][i];
        at.pull[axis] = 2 * s->pull.axes[axis][x];
        at.self[axis] = eye->along_row[axis][0];
        at.looks[axis] = tm_eye_look(axis, pixel.r, pixel.g, pixel.b);
    }
    if (s->prices) {
        at.above = s->bitmap->indices[s->y ? i - width : i];
        at.below = s->bitmap->indices[s->y + 1 < s->bitmap->height ? i + width : i];
    }
    return at;
}

TM_INLINE void cost_registers(const tm_eye_row *s, const place *at,
                              float changes[][TM_PALETTE_MAX_COLORS], float *costs)
{
#pragma omp simd
    for (unsigned i = 0; i < s->lanes; i++) {
        const float r = s->light[0][i], g = s->light[1][i], b = s->light[2][i];
        changes[0][i] = change_of(at, 0, r, g, b);
        changes[1][i] = change_of(at, 1, r, g, b);
        changes[2][i] = change_of(at, 2, r, g, b);
        costs[i] = cost_of(at, 0, changes[0][i]) + cost_of(at, 1, changes[1][i]) +
                   cost_of(at, 2, changes[2][i]) +
                   own_cost_of(at, s->looks[0][i], s->looks[1][i], s->looks[2][i]) + s->bars[i];
    }
}

TM_INLINE void offer_registers(tm_eye_row *s, const place *at, const beam *from)
{
    static const float free_of_charge[TM_PALETTE_MAX_COLORS];
    float changes[TM_AXES][TM_PALETTE_MAX_COLORS], costs[TM_PALETTE_MAX_COLORS];
    const unsigned lanes = s->lanes;
    int32_t *keys = s->keys;
    cost_registers(s, at, changes, costs);
    for (unsigned i = 0; s->prices && i < lanes; i++)
        costs[i] += s->prices->under[at->above][i] + s->prices->over[at->below][i];
#pragma omp simd
    for (unsigned i = 0; i < lanes; i++)
        keys[i] = INT32_MAX;
    for (unsigned way = 0; way < from->count; way++) {
        const float cost = from->costs[way], light = from->pull[0][way], a = from->pull[1][way],
                    b = from->pull[2][way];
        const float *prices = s->prices ? s->prices->after[from->values[way]] : free_of_charge;
#pragma omp simd
        for (unsigned i = 0; i < lanes; i++) {
            const int32_t key = key_of(cost + costs[i] + prices[i] + light * changes[0][i] +
                                           a * changes[1][i] + b * changes[2][i],
                                       i, way);
            keys[i] = TM_MIN(keys[i], key);
        }
    }
    s->key_count = lanes;
}

// Sets a channel of every way to one level.
TM_INLINE void offer_change(tm_eye_row *s, const place *at, const beam *from, unsigned channel,
                            unsigned choice)
{
    const unsigned lanes = (from->count + LANES - 1) / LANES * LANES;
    const unsigned level = (unsigned)s->first_level[channel] + choice;
    float sample[TM_EYE_MOST_WAYS], light[TM_EYE_MOST_WAYS], costs[TM_EYE_MOST_WAYS];
    for (unsigned way = 0; way < lanes; way++) {
        const uint8_t set =
            tm_ham_sample(s->mode, (uint8_t)(from->colors[way] >> 8 * channel), level);
        sample[way] = set;
        light[way] = s->eye->light[set];
        costs[way] = from->costs[way];
    }
    for (unsigned way = 0; s->prices && way < from->count; way++)
        costs[way] += tm_bit_price(s->prices, from->values[way], at->above, at->below,
                                   tm_ham_value(s->mode, tm_ham_control_for(channel), level));
    const float *samples[] = {from->samples[0], from->samples[1], from->samples[2]};
    const float *lights[] = {from->light[0], from->light[1], from->light[2]};
    samples[channel] = sample;
    lights[channel] = light;
    int32_t *keys = s->keys + s->key_count;
#pragma omp simd
    for (unsigned way = 0; way < lanes; way++) {
        const float r = samples[0][way], g = samples[1][way], b = samples[2][way];
        float cost = costs[way] + own_cost_of_samples(at, r, g, b);
#pragma GCC unroll 3
        for (int axis = 0; axis < TM_AXES; axis++) {
            const float change =
                change_of(at, axis, lights[0][way], lights[1][way], lights[2][way]);
            cost += cost_of(at, axis, change) + from->pull[axis][way] * change;
        }
        keys[way] = key_of(cost, FIRST_CHANGE + channel * HAM_LEVELS + choice, way);
    }
    s->key_count += lanes;
}

TM_INLINE void offer_changes(tm_eye_row *s, const place *at, const beam *from, tm_rgba pixel)
{
    const bool is_ham8 = s->mode == TM_MODE_HAM8;
    const uint8_t wanted[] = {pixel.r, pixel.g, pixel.b};
    for (unsigned channel = 0; channel < TM_CHANNELS; channel++) {
        const int below = is_ham8 ? (wanted[channel] - 2) / 4 : wanted[channel] / TM_RGB12_STEP;
        s->first_level[channel] =
            TM_MAX(0, TM_MIN(below + 1 - HAM_LEVELS / 2, (is_ham8 ? 64 : 16) - HAM_LEVELS));
        for (unsigned choice = 0; choice < HAM_LEVELS; choice++)
            offer_change(s, at, from, channel, choice);
    }
}

// The least key from `least` on, or one that is less if there is none.
TM_INLINE int32_t next_key(const tm_eye_row *s, int32_t least)
{
    uint32_t gap = UINT32_MAX;
#pragma omp simd reduction(min : gap)
    for (unsigned i = 0; i < s->key_count; i++) {
        const uint32_t own = (uint32_t)s->keys[i] - (uint32_t)least;
        gap = TM_MIN(gap, own);
    }
    return (int32_t)((uint32_t)least + gap);
}

static uint32_t packed(tm_rgba color)
{
    return (uint32_t)(color.r | color.g << 8 | color.b << 16);
}

TM_INLINE uint8_t value_of(const tm_eye_row *s, const beam *from, int32_t key, uint32_t *color)
{
    const unsigned offer = (unsigned)(key & KEY_MASK) >> WAY_BITS;
    if (offer < FIRST_CHANGE) {
        *color = packed(s->palette.colors[offer]);
        return tm_is_ham(s->mode) ? tm_ham_value(s->mode, TM_HAM_REGISTER, offer) : (uint8_t)offer;
    }
    const unsigned channel = (offer - FIRST_CHANGE) / HAM_LEVELS, shift = 8 * channel;
    const unsigned level = (unsigned)s->first_level[channel] + offer % HAM_LEVELS;
    const uint32_t left = from->colors[key & (TM_EYE_MOST_WAYS - 1)];
    *color = (left & ~(255U << shift)) |
             (uint32_t)tm_ham_sample(s->mode, (uint8_t)(left >> shift), level) << shift;
    return tm_ham_value(s->mode, tm_ham_control_for(channel), level);
}

TM_INLINE void extend(const tm_eye_row *s, const place *at, const beam *from, step taken,
                      uint32_t color, beam *to)
{
    const unsigned way = to->count++;
    float samples[TM_CHANNELS], light[TM_CHANNELS], cost = from->costs[taken.way];
    for (int channel = 0; channel < TM_CHANNELS; channel++) {
        const uint8_t sample = (uint8_t)(color >> 8 * channel);
        to->samples[channel][way] = samples[channel] = sample;
        to->light[channel][way] = light[channel] = s->eye->light[sample];
    }
#pragma GCC unroll 3
    for (int axis = 0; axis < TM_AXES; axis++) {
        const float change = change_of(at, axis, light[0], light[1], light[2]);
        const float *before = from->ahead[taken.way][axis];
        float *after = to->ahead[way][axis];
        cost += cost_of(at, axis, change) + before[0] * change;
        to->pull[axis][way] = before[1] + change * s->spread[axis][0];
#pragma omp simd
        for (int i = 0; i < AHEAD; i++)
            after[i] = before[i + 1] + change * s->spread[axis][i];
    }
    if (s->prices)
        cost += tm_bit_price(s->prices, from->values[taken.way], at->above, at->below, taken.value);
    to->costs[way] = cost + own_cost_of_samples(at, samples[0], samples[1], samples[2]);
    to->colors[way] = color;
    to->values[way] = taken.value;
}

TM_INLINE void keep_best(const tm_eye_row *s, const place *at, const beam *from, beam *to,
                         step *steps)
{
    const int32_t hopeless = key_of(barred / 2, 0, 0);
    for (int32_t least = INT32_MIN; to->count < s->ways;) {
        const int32_t key = next_key(s, least);
        if (key < least || key >= hopeless)
            break;
        least = key + 1;
        uint32_t color;
        const step taken = {(uint8_t)(key & (TM_EYE_MOST_WAYS - 1)),
                            value_of(s, from, key, &color)};
        unsigned same = 0;
        while (same < to->count && to->colors[same] != color)
            same++;
        if (same == to->count) {
            steps[same] = taken;
            extend(s, at, from, taken, color, to);
        }
    }
}

// Gives the cheapest way, and moves its cost from all the ways to the total.
TM_INLINE uint8_t settle(beam *ways, double *total)
{
    unsigned best = 0;
    for (unsigned way = 1; way < ways->count; way++)
        best = ways->costs[way] < ways->costs[best] ? way : best;
    const float least = ways->costs[best];
    *total += least;
    for (unsigned way = 0; way < ways->count; way++)
        ways->costs[way] -= least;
    for (unsigned way = ways->count; way % LANES; way++)
        ways->costs[way] = barred;
    return (uint8_t)best;
}

// A HAM row begins with a register, since viewers disagree about the colour before it.
TM_WIDE_VECTORS(float, search, (tm_eye_row * s, uint8_t *values), s, values)
{
    const tm_bitmap *bitmap = s->bitmap;
    const size_t width = bitmap->width, y = s->y, ways = s->ways;
    uint8_t best = 0;
    double total = 0;
    memset(s->beams, 0, sizeof s->beams);
    s->beams[0].count = 1;
    for (size_t x = 0; x < width; x++) {
        const beam *from = &s->beams[x % 2];
        beam *to = &s->beams[1 - x % 2];
        const tm_rgba pixel = s->eye->picture->pixels[y * width + x];
        const place at = place_at(s, x);
        to->count = 0;
        if (!tm_is_transparent(pixel)) {
            offer_registers(s, &at, from);
            if (tm_is_ham(s->mode) && x > 0)
                offer_changes(s, &at, from, pixel);
            keep_best(s, &at, from, to, s->steps + x * ways);
        }
        if (!to->count) {
            s->steps[x * ways] = (step){best, 0};
            extend(s, &at, from, s->steps[x * ways], packed(s->palette.colors[0]), to);
        }
        best = settle(to, &total);
    }
    for (size_t x = width; x-- > 0; best = s->steps[x * ways + best].way)
        values[x] = s->steps[x * ways + best].value;
    return (float)total;
}

float tm_eye_row_search(tm_eye_row *row, uint8_t *values)
{
    return search(row, values);
}

TM_WIDE_VECTORS(void, find_costs, (const tm_eye_row *s, size_t x, float *costs), s, x, costs)
{
    const place at = place_at(s, x);
    float changes[TM_AXES][TM_PALETTE_MAX_COLORS];
    cost_registers(s, &at, changes, costs);
}

void tm_eye_row_costs_at(const tm_eye_row *row, size_t x, float *costs)
{
    find_costs(row, x, costs);
}

void tm_eye_row_take_colors(tm_eye_row *row, const tm_palette *colors)
{
    row->palette = *colors;
    row->lanes = (row->palette.count + LANES - 1) / LANES * LANES;
    for (unsigned i = 0; i < row->lanes; i++) {
        const tm_rgba color = row->palette.colors[i];
        const uint8_t samples[] = {color.r, color.g, color.b};
        for (int channel = 0; channel < TM_CHANNELS; channel++) {
            row->light[channel][i] = row->eye->light[samples[channel]];
            row->looks[channel][i] = tm_eye_look(channel, color.r, color.g, color.b);
        }
        row->bars[i] = i >= row->palette.count || tm_is_transparent(color) ? barred : 0;
    }
}

void tm_eye_row_go_to(tm_eye_row *row, size_t y)
{
    row->y = y;
    tm_eye_pull_find(&row->pull, row->eye, y);
}

tm_eye_row *tm_eye_row_create(const tm_eye *eye, const tm_bitmap *bitmap, unsigned ways,
                              const tm_bit_prices *prices)
{
    tm_eye_row *row = malloc(sizeof *row);
    if (!row)
        return NULL;
    *row = (tm_eye_row){eye,
                        bitmap,
                        prices,
                        ways,
                        .mode = bitmap->display.mode,
                        .steps = calloc((size_t)bitmap->width * ways, sizeof *row->steps)};
    for (int axis = 0; axis < TM_AXES; axis++)
        for (int gap = 1; gap <= TM_EYE_REACH; gap++)
            row->spread[axis][gap - 1] = 2 * eye->along_row[axis][gap];
    if (row->steps && tm_eye_pull_create(&row->pull, eye))
        return row;
    tm_eye_row_free(row);
    return NULL;
}

void tm_eye_row_free(tm_eye_row *row)
{
    if (row) {
        tm_eye_pull_free(&row->pull);
        free(row->steps);
    }
    free(row);
}
