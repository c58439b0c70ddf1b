// A HAM pixel limits the ones after it, so the nearest colour now is seldom the best. This is a
// beam search: it follows many ways through the row, merges those that arrive at one colour, and
// keeps the most promising. A channel is set either for the pixel at hand or for the mean of the
// next few, since it may have to hold that long.
//
// With error diffusion each way carries its own error along the row, so the search also shapes the
// noise. The errors for the rows below are handed on once the way is chosen.
#include "palette/ham.h"

#include "image/modes.h"
#include "palette/noise.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 3,
    LONGEST_HOLD = 5,
    MOST_SAMPLES = LONGEST_HOLD + 2,
    MOST_WAYS = TM_HAM_BEST_BEAM * CHANNELS * MOST_SAMPLES + TM_PALETTE_MAX_COLORS,
    HASH_BITS = 12,
    CACHE_BITS = 12,
};

typedef struct {
    uint8_t parent, value;
} step;

typedef struct {
    int32_t cost;
    tm_rgba color;
    tm_point carried;
    step last;
} way;

typedef struct {
    const tm_space *space;
    tm_noise *noise;
    tm_mode mode;
    unsigned beam;
    int32_t share_of_row, largest_error;
    const tm_palette *registers;
    tm_point register_points[TM_PALETTE_MAX_COLORS];
    tm_rgba *samples;  // what each pixel of the row asks for
    tm_point *targets; // the same as points
    step *steps;       // `beam` for each pixel
    way ways[TM_HAM_BEST_BEAM], offers[MOST_WAYS];
    unsigned way_count, offer_count;
    uint32_t seen[1 << HASH_BITS]; // by colour: generation << 11 | offer
    uint32_t generation;
    struct {
        tm_rgba color;
        tm_point point;
    } cache[1 << CACHE_BITS];
} encoder;

static uint32_t hash(tm_rgba color, unsigned bits)
{
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b) * 0x9e3779b1U >> (32 - bits);
}

static tm_point point_of(encoder *state, tm_rgba color)
{
    const uint32_t slot = hash(color, CACHE_BITS);
    if (!state->cache[slot].color.a || !tm_same_rgb(state->cache[slot].color, color)) {
        state->cache[slot].color = (tm_rgba){color.r, color.g, color.b, TM_OPAQUE};
        state->cache[slot].point = tm_space_point(state->space, color);
    }
    return state->cache[slot].point;
}

static tm_point wanted_by(const way *from, tm_point target)
{
    for (int axis = 0; axis < TM_AXES; axis++)
        target.axis[axis] += from->carried.axis[axis];
    return target;
}

static void offer(encoder *state, size_t x, unsigned parent, tm_rgba color, uint8_t value)
{
    const way *from = &state->ways[parent];
    const tm_point wanted = wanted_by(from, state->targets[x]), got = point_of(state, color);
    const int32_t cost = from->cost + tm_distance(wanted, got);

    uint32_t slot = hash(color, HASH_BITS);
    while (state->seen[slot] >> 11 == state->generation &&
           !tm_same_rgb(state->offers[state->seen[slot] & 2047].color, color))
        slot = (slot + 1) % TM_COUNT(state->seen);
    if (state->seen[slot] >> 11 != state->generation)
        state->seen[slot] = state->generation << 11 | state->offer_count++;
    else if (state->offers[state->seen[slot] & 2047].cost <= cost)
        return;

    tm_point carried = tm_limited_error(wanted, got, state->largest_error);
    for (int axis = 0; axis < TM_AXES; axis++)
        carried.axis[axis] = carried.axis[axis] * state->share_of_row / 256;
    state->offers[state->seen[slot] & 2047] = (way){cost, color, carried, {(uint8_t)parent, value}};
}

static uint8_t *channel_of(tm_rgba *color, unsigned channel)
{
    return channel == 0 ? &color->r : channel == 1 ? &color->g : &color->b;
}

// The values that are worth giving to a channel at `x`.
static unsigned list_samples(const encoder *state, size_t x, size_t width, unsigned channel,
                             int *samples)
{
    const bool is_ham6 = state->mode == TM_MODE_HAM6;
    const int own = *channel_of(&state->samples[x], channel), reach = is_ham6 ? 7 : 3;
    int wishes[MOST_SAMPLES] = {own, TM_MAX(own - reach, 0), TM_MIN(own + reach, 255)};
    unsigned wish_count = 3, count = 0;
    for (int held = 2, sum = own; held <= LONGEST_HOLD && x + (size_t)held <= width; held++) {
        sum += *channel_of(&state->samples[x + (size_t)held - 1], channel);
        wishes[wish_count++] = (sum + held / 2) / held;
    }
    for (unsigned i = 0; i < wish_count; i++) {
        const int sample =
            is_ham6 ? (int)tm_rgb12_level((uint8_t)wishes[i]) * TM_RGB12_STEP : wishes[i];
        unsigned same = 0;
        while (same < count && abs(samples[same] - sample) >= reach)
            same++;
        if (same == count)
            samples[count++] = sample;
    }
    return count;
}

static void offer_changes(encoder *state, size_t x, size_t width, unsigned channel)
{
    int samples[MOST_SAMPLES];
    const unsigned count = list_samples(state, x, width, channel, samples);
    for (unsigned parent = 0; parent < state->way_count; parent++) {
        tm_rgba color = state->ways[parent].color;
        uint8_t *sample = channel_of(&color, channel);
        for (unsigned i = 0; i < count; i++) {
            const unsigned data = state->mode == TM_MODE_HAM6
                                      ? (unsigned)samples[i] >> 4
                                      : (unsigned)TM_MIN((samples[i] + 2 - (*sample & 3)) / 4, 63);
            *sample = tm_ham_sample(state->mode, *sample, data);
            offer(state, x, parent, color,
                  tm_ham_value(state->mode, tm_ham_control_for(channel), data));
        }
    }
}

static void offer_registers(encoder *state, size_t x, bool is_transparent)
{
    unsigned best = 0;
    for (unsigned i = 1; i < state->way_count; i++)
        best = state->ways[i].cost < state->ways[best].cost ? i : best;
    for (unsigned i = 0; i < (is_transparent ? 1 : state->registers->count); i++)
        if (is_transparent || !tm_is_transparent(state->registers->colors[i]))
            offer(state, x, best, state->registers->colors[i],
                  tm_ham_value(state->mode, TM_HAM_REGISTER, i));
}

// A beam of one way keeps only the cheapest offer, so no other register could stay.
static void offer_nearest_register(encoder *state, size_t x)
{
    const tm_point wanted = wanted_by(state->ways, state->targets[x]);
    unsigned nearest = 0;
    int32_t least = INT32_MAX;
    for (unsigned i = 0; i < state->registers->count; i++) {
        const int32_t distance = tm_distance(wanted, state->register_points[i]);
        if (distance < least && !tm_is_transparent(state->registers->colors[i])) {
            least = distance;
            nearest = i;
        }
    }
    offer(state, x, 0, state->registers->colors[nearest],
          tm_ham_value(state->mode, TM_HAM_REGISTER, nearest));
}

// The next pixel can mend one channel; the other two will stay wrong.
static int32_t outlook(tm_rgba color, tm_rgba next)
{
    enum { WEIGHT = 200 };
    const int32_t r = (color.r - next.r) * (color.r - next.r);
    const int32_t g = (color.g - next.g) * (color.g - next.g);
    const int32_t b = (color.b - next.b) * (color.b - next.b);
    return (r + g + b - TM_MAX(r, TM_MAX(g, b))) * WEIGHT;
}

// Moves the `count` least keys to the front.
static void select_least(int64_t *keys, int size, int count)
{
    for (int low = 0, high = size - 1; low < high;) {
        const int64_t pivot = keys[(low + high) / 2];
        keys[(low + high) / 2] = keys[high];
        int split = low;
        for (int i = low; i < high; i++) {
            const int64_t key = keys[i];
            keys[i] = keys[split];
            keys[split] = key;
            split += key < pivot;
        }
        keys[high] = keys[split];
        keys[split] = pivot;
        if (split < count)
            low = split + 1;
        else
            high = split - 1;
    }
}

// The cheapest offer always stays, since a register can follow it whatever its colour.
static void keep_best(encoder *state, size_t x, size_t width)
{
    int64_t keys[MOST_WAYS];
    int32_t least = INT32_MAX;
    for (unsigned i = 0; i < state->offer_count; i++)
        least = TM_MIN(least, state->offers[i].cost);
    for (unsigned i = 0; i < state->offer_count; i++) {
        way *candidate = &state->offers[i];
        candidate->cost = TM_MIN(candidate->cost - least, INT32_MAX / 4);
        const bool looks_on = candidate->cost && x + 1 < width;
        const int64_t rank =
            candidate->cost + (looks_on ? outlook(candidate->color, state->samples[x + 1]) : 0);
        keys[i] = rank << 11 | i;
    }
    state->way_count = TM_MIN(state->offer_count, state->beam);
    select_least(keys, (int)state->offer_count, (int)state->way_count);
    for (unsigned i = 0; i < state->way_count; i++) {
        state->ways[i] = state->offers[keys[i] & 2047];
        state->steps[x * state->beam + i] = state->ways[i].last;
    }
}

static void search_row(encoder *state, size_t width, uint8_t *values)
{
    state->ways[0] = (way){0};
    state->way_count = 1;
    memset(state->seen, 0, sizeof state->seen);
    for (size_t x = 0; x < width; x++) {
        const bool is_transparent = tm_is_transparent(state->samples[x]);
        state->generation = (uint32_t)x + 1;
        state->offer_count = 0;
        if (state->beam == 1 && !is_transparent)
            offer_nearest_register(state, x);
        else
            offer_registers(state, x, is_transparent);
        for (unsigned channel = 0; x > 0 && !is_transparent && channel < CHANNELS; channel++)
            offer_changes(state, x, width, channel);
        keep_best(state, x, width);
    }
    unsigned at = 0;
    while (state->ways[at].cost)
        at++;
    for (size_t x = width; x-- > 0;) {
        values[x] = state->steps[x * state->beam + at].value;
        at = state->steps[x * state->beam + at].parent;
    }
}

static void encode_row(encoder *state, const tm_picture *picture, size_t y, tm_bitmap *bitmap)
{
    const size_t width = picture->width;
    const tm_rgba *pixels = picture->pixels + y * width;
    uint8_t *values = bitmap->indices + y * width;
    state->registers = tm_bitmap_row_palette(bitmap, y);
    for (unsigned i = 0; state->beam == 1 && i < state->registers->count; i++)
        state->register_points[i] = point_of(state, state->registers->colors[i]);
    for (size_t x = 0; x < width; x++) {
        const bool is_transparent = tm_is_transparent(pixels[x]);
        const tm_rgba sample =
            tm_noise_shift(state->noise, x, y, pixels[x], state->mode == TM_MODE_HAM6 ? 16 : 4);
        const tm_point point =
            point_of(state, is_transparent ? state->registers->colors[0] : sample);
        state->targets[x] = tm_diffusion_wanted(&state->noise->diffusion, x, y, point);
        state->samples[x] = state->noise->diffusion.tap_count
                                ? tm_space_color(state->space, state->targets[x])
                                : sample;
        state->samples[x].a = pixels[x].a;
    }
    search_row(state, width, values);

    tm_rgba color = {0};
    for (size_t x = 0; state->noise->diffusion.tap_count && x < width; x++) {
        color = tm_ham_next(state->mode, state->registers, color, values[x]);
        if (tm_is_transparent(pixels[x]))
            continue;
        const tm_point wanted =
            tm_diffusion_wanted(&state->noise->diffusion, x, y, point_of(state, pixels[x]));
        tm_diffusion_spread(&state->noise->diffusion, x, y, 1,
                            tm_limited_error(wanted, point_of(state, color), state->largest_error));
    }
    tm_diffusion_end_row(&state->noise->diffusion, y);
}

static void free_encoder(encoder *state)
{
    if (state) {
        free(state->samples);
        free(state->targets);
        free(state->steps);
    }
    free(state);
}

static encoder *create_encoder(const tm_bitmap *bitmap, const tm_space *space, tm_noise *noise,
                               unsigned beam)
{
    encoder *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->space = space;
    state->noise = noise;
    state->mode = bitmap->display.mode;
    state->beam = beam;
    state->share_of_row = tm_diffusion_share_of_row(&noise->diffusion);
    state->largest_error = state->mode == TM_MODE_HAM6 ? TM_RGB12_SPACING : TM_RGB12_SPACING / 4;
    state->samples = calloc(bitmap->width, sizeof *state->samples);
    state->targets = calloc(bitmap->width, sizeof *state->targets);
    state->steps = calloc((size_t)bitmap->width * beam, sizeof *state->steps);
    if (state->samples && state->targets && state->steps)
        return state;
    free_encoder(state);
    return NULL;
}

bool tm_ham_encode(const tm_picture *picture, const tm_space *space, tm_dithering dithering,
                   unsigned beam, tm_progress *progress, tm_bitmap *bitmap, tm_error *error)
{
    tm_noise noise;
    if (!tm_noise_create(&noise, dithering, picture->width, error))
        return false;
    bool ok = true;
    size_t rows_done = 0;
#pragma omp parallel reduction(&& : ok) if (!noise.diffusion.tap_count)
    {
        encoder *state = create_encoder(bitmap, space, &noise, beam);
        ok = state != NULL;
#pragma omp for
        for (size_t y = 0; y < picture->height; y++) {
            if (state)
                encode_row(state, picture, y, bitmap);
#pragma omp critical
            if (progress)
                progress("choosing pixels", ++rows_done, picture->height);
        }
        free_encoder(state);
    }
    tm_noise_free(&noise);
    return ok || TM_FAIL_MEMORY(error);
}
