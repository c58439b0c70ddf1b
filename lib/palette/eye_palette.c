// With the pixels held, the cost is a quadratic in a colour's light and look. Its slope is exact.
// Its bend is taken as if the pixels around moved along, so that all colours can step at once.
//
// In HAM a register colours the pixel that takes it, and each channel stays until it is changed.
#include "palette/eye_palette.h"

#include "base/sort.h"
#include "image/copper.h"
#include "image/depth.h"
#include "image/modes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A step d changes the cost by 2 d slope + d bend d.
typedef struct {
    float slope[TM_CHANNELS], bend[TM_CHANNELS][TM_CHANNELS];
} quadratic;

// Of the pixels that show a colour, or its half.
typedef struct {
    quadratic of_light, of_samples;
} sums;

typedef struct {
    float samples[TM_CHANNELS], last_step[TM_CHANNELS], stride;
    tm_rgba color;
    sums uses[2];
    uint32_t pixels;
    bool is_fixed, is_settled;
} entry;

struct tm_eye_palette {
    entry *entries;
    uint32_t *places; // for each palette of the bitmap and each register, its entry
    uint64_t *ranks;
    size_t count, palettes, registers;
    unsigned bits; // that the chips have for a channel
};

static const float longest_stride = 2.5F;

// A colour that moves alone, to one that the chips have, bends the cost less than all together.
static const float stiffness_alone = 0.45F;

static void set_color(entry *e, tm_rgba color)
{
    e->color = color;
    memcpy(e->samples, (float[]){color.r, color.g, color.b}, sizeof e->samples);
}

bool tm_eye_palette_is_24_bit(const tm_bitmap *bitmap)
{
    const tm_display display = bitmap->display;
    return bitmap->slices ? tm_slices_are_24_bit(display) : !tm_display_is_12_bit(display);
}

tm_eye_palette *tm_eye_palette_create(const tm_bitmap *bitmap, const tm_palette_rules *rules)
{
    tm_eye_palette *p = calloc(1, sizeof *p);
    if (!p)
        return NULL;
    p->palettes = bitmap->slices ? bitmap->height : 1;
    p->registers = bitmap->palette.count;
    p->bits = bitmap->display.falcon ? 6 : tm_eye_palette_is_24_bit(bitmap) ? 8 : 4;
    p->places = calloc(p->palettes * p->registers, sizeof *p->places);
    for (size_t y = 0; p->places && y < p->palettes; y++) {
        const size_t before = tm_slice_before(bitmap->display, y);
        for (size_t i = 0; i < p->registers; i++)
            p->places[y * p->registers + i] =
                y && tm_same_rgb(bitmap->slices[y].colors[i], bitmap->slices[before].colors[i])
                    ? p->places[before * p->registers + i]
                    : (uint32_t)p->count++;
    }
    p->entries = calloc(p->count + 1, sizeof *p->entries);
    p->ranks = calloc(p->count + 1, sizeof *p->ranks);
    if (!p->places || !p->entries || !p->ranks) {
        tm_eye_palette_free(p);
        return NULL;
    }
    for (size_t y = 0; y < p->palettes; y++)
        for (size_t i = 0; i < p->registers; i++) {
            entry *e = &p->entries[p->places[y * p->registers + i]];
            set_color(e, tm_bitmap_row_palette(bitmap, y)->colors[i]);
            e->is_fixed = rules->use[i] != TM_ENTRY_FREE || tm_is_transparent(e->color);
        }
    return p;
}

void tm_eye_palette_free(tm_eye_palette *palette)
{
    if (palette) {
        free(palette->entries);
        free(palette->places);
        free(palette->ranks);
    }
    free(palette);
}

static void add_term(const float *direction, float slope, float bend, quadratic *sum)
{
#pragma GCC unroll 3
    for (int i = 0; i < TM_CHANNELS; i++) {
        sum->slope[i] += slope * direction[i];
#pragma GCC unroll 3
        for (int j = 0; j < TM_CHANNELS; j++)
            sum->bend[i][j] += bend * direction[i] * direction[j];
    }
}

static sums sums_of_pixel(const tm_eye_spot *spot, const float *pull, const float *bends,
                          const float *gaps)
{
    const float shares[] = {TM_EYE_FAR_LIGHTNESS, 1, 1};
    const float far =
        2 * spot->far * (shares[0] * gaps[0] * gaps[0] + gaps[1] * gaps[1] + gaps[2] * gaps[2]);
    sums sum = {0};
#pragma GCC unroll 3
    for (int axis = 0; axis < TM_AXES; axis++) {
        const float own = spot->own[axis] + shares[axis] * far;
        const float look[] = {tm_eye_look(axis, 1, 0, 0), tm_eye_look(axis, 0, 1, 0),
                              tm_eye_look(axis, 0, 0, 1)};
        add_term(spot->slopes[axis], pull[axis], bends[axis], &sum.of_light);
        add_term(look, own * gaps[axis], own, &sum.of_samples);
    }
    return sum;
}

static void add_channel(const quadratic *from, entry *const *sources, int i, quadratic *to)
{
    to->slope[i] += from->slope[i];
    for (int j = 0; j < TM_CHANNELS; j++)
        to->bend[i][j] += sources[j] == sources[i] ? from->bend[i][j] : 0;
}

// Gives each channel the entry that it comes from, or NULL. True for a half-bright colour.
static bool follow_sources(tm_eye_palette *p, const tm_bitmap *bitmap, size_t y, unsigned value,
                           entry **sources)
{
    const tm_mode mode = bitmap->display.mode;
    const bool is_half = mode == TM_MODE_EHB && value >= TM_EHB_REGISTERS;
    const tm_ham_control control =
        tm_is_ham(mode) ? tm_ham_control_of(mode, value) : TM_HAM_REGISTER;
    const unsigned number =
        tm_is_ham(mode) ? tm_ham_data_of(mode, value) : value - is_half * TM_EHB_REGISTERS;
    for (int i = 0; i < TM_CHANNELS; i++)
        if (control == TM_HAM_REGISTER)
            sources[i] = &p->entries[p->places[(bitmap->slices ? y * p->registers : 0) + number]];
        else if (control == tm_ham_control_for((unsigned)i))
            sources[i] = NULL;
    return is_half;
}

static void add_row(tm_eye_palette *p, const tm_eye *eye, const tm_eye_pull *pull,
                    const tm_bitmap *bitmap, size_t y)
{
    tm_rgba shown[TM_PICTURE_MAX_SIDE];
    tm_eye_show_row(bitmap, y, shown);
    float bends[TM_AXES];
    for (int axis = 0; axis < TM_AXES; axis++) {
        bends[axis] = eye->weights.streaks[axis];
        for (int blur = 0; blur < TM_EYE_BLURS; blur++)
            bends[axis] += eye->weights.blurs[axis][blur];
    }
    entry *sources[TM_CHANNELS] = {0};
    for (size_t x = 0, at = y * bitmap->width; x < bitmap->width; x++, at++) {
        const bool is_half = follow_sources(p, bitmap, y, bitmap->indices[at], sources);
        const float pulls[] = {pull->axes[0][x], pull->axes[1][x], pull->axes[2][x]};
        float gaps[TM_AXES];
        tm_eye_gaps(shown[x], eye->picture->pixels[at], gaps);
        const sums own = sums_of_pixel(&eye->spots[at], pulls, bends, gaps);
        for (int i = 0; i < TM_CHANNELS; i++)
            if (sources[i]) {
                sources[i]->pixels++;
                add_channel(&own.of_light, sources, i, &sources[i]->uses[is_half].of_light);
                add_channel(&own.of_samples, sources, i, &sources[i]->uses[is_half].of_samples);
            }
    }
}

static float value_of(const quadratic *q, const float *step, float stiffness)
{
    float value = 0;
    for (int i = 0; i < TM_CHANNELS; i++)
        value += step[i] *
                 (2 * q->slope[i] + stiffness * (q->bend[i][0] * step[0] + q->bend[i][1] * step[1] +
                                                 q->bend[i][2] * step[2]));
    return value;
}

static bool is_used(const sums *sum)
{
    return sum->of_samples.bend[0][0] > 0;
}

static void samples_of(tm_rgba color, bool is_half, bool aga, int *samples)
{
    color = is_half ? tm_eye_half_bright(color, aga) : color;
    memcpy(samples, (int[]){color.r, color.g, color.b}, TM_CHANNELS * sizeof *samples);
}

// What the cost would rise by.
static float cost_of(const entry *e, const tm_eye *eye, bool aga, tm_rgba color)
{
    float cost = 0;
    for (int half = 0; half < 2; half++) {
        const sums *sum = &e->uses[half];
        if (!is_used(sum))
            continue;
        int from[TM_CHANNELS], to[TM_CHANNELS];
        samples_of(e->color, half, aga, from);
        samples_of(color, half, aga, to);
        float light[TM_CHANNELS], samples[TM_CHANNELS];
        for (int i = 0; i < TM_CHANNELS; i++) {
            light[i] = eye->light[to[i]] - eye->light[from[i]];
            samples[i] = (float)(to[i] - from[i]);
        }
        cost += value_of(&sum->of_light, light, stiffness_alone) +
                value_of(&sum->of_samples, samples, 1);
    }
    return cost;
}

// The whole cost, for small steps of the samples.
static quadratic nearby_cost(const entry *e, const tm_eye *eye, bool aga)
{
    quadratic whole = {0};
    for (int half = 0; half < 2; half++) {
        const sums *sum = &e->uses[half];
        const float scale = half ? 0.5F : 1;
        int at[TM_CHANNELS];
        samples_of(e->color, half, aga, at);
        float rise[TM_CHANNELS];
        for (int i = 0; i < TM_CHANNELS; i++) {
            const int middle = TM_MAX(1, TM_MIN(at[i], 254));
            rise[i] = scale * (eye->light[middle + 1] - eye->light[middle - 1]) / 2;
        }
        for (int i = 0; i < TM_CHANNELS; i++) {
            whole.slope[i] += sum->of_light.slope[i] * rise[i] + sum->of_samples.slope[i] * scale;
            for (int j = 0; j < TM_CHANNELS; j++)
                whole.bend[i][j] += sum->of_light.bend[i][j] * rise[i] * rise[j] +
                                    sum->of_samples.bend[i][j] * scale * scale;
        }
    }
    return whole;
}

static void move_freely(entry *e, const tm_eye *eye, bool aga)
{
    enum { SWEEPS = 40, LONGEST_STEP = 24 };
    const quadratic cost = nearby_cost(e, eye, aga);
    const uint8_t shown[] = {e->color.r, e->color.g, e->color.b};
    float steps[TM_CHANNELS] = {0};
    for (int turn = 0; turn < SWEEPS * TM_CHANNELS; turn++) {
        const int i = turn % TM_CHANNELS, j = (i + 1) % TM_CHANNELS, k = (i + 2) % TM_CHANNELS;
        const float down = (float)-TM_MIN(shown[i], LONGEST_STEP);
        const float up = (float)TM_MIN(255 - shown[i], LONGEST_STEP);
        const float step =
            -(cost.slope[i] + cost.bend[i][j] * steps[j] + cost.bend[i][k] * steps[k]) /
            cost.bend[i][i];
        steps[i] = TM_MAX(down, TM_MIN(step, up));
    }
    // Re-encoding takes back part of every step, so a colour that keeps its direction strides out.
    const float *last = e->last_step;
    const float agreement = steps[0] * last[0] + steps[1] * last[1] + steps[2] * last[2];
    e->stride = e->is_settled   ? 1
                : agreement > 0 ? TM_MIN(1.4F * e->stride, longest_stride)
                : agreement < 0 ? TM_MAX(e->stride / 2, 1)
                                : 2;
    memcpy(e->last_step, steps, sizeof steps);
    for (int i = 0; i < TM_CHANNELS; i++)
        e->samples[i] = TM_MAX(0, TM_MIN(e->samples[i] + e->stride * steps[i], 255));
}

static float step_of(unsigned bits)
{
    return 255 / (float)((1U << bits) - 1);
}

static tm_rgba rounded(const float *samples, unsigned bits)
{
    uint8_t whole[TM_CHANNELS];
    for (int i = 0; i < TM_CHANNELS; i++)
        whole[i] = tm_depth_sample(
            (unsigned)lrintf(TM_MAX(0, TM_MIN(samples[i], 255)) / step_of(bits)), bits);
    return (tm_rgba){whole[0], whole[1], whole[2], TM_OPAQUE};
}

static void settle(entry *e, const tm_eye *eye, bool aga, unsigned bits)
{
    tm_rgba best = rounded(e->samples, bits);
    float least = cost_of(e, eye, aga, best);
    for (int near = 0; near < 27; near++) {
        const int steps[] = {near % 3 - 1, near / 3 % 3 - 1, near / 9 - 1};
        float samples[TM_CHANNELS];
        for (int i = 0; i < TM_CHANNELS; i++)
            samples[i] = e->samples[i] + (float)steps[i] * step_of(bits);
        const tm_rgba color = rounded(samples, bits);
        const float cost = cost_of(e, eye, aga, color);
        if (cost < least) {
            least = cost;
            best = color;
        }
    }
    set_color(e, best);
}

static int compare_ranks(const void *a, const void *b)
{
    return (*(const uint64_t *)a < *(const uint64_t *)b) -
           (*(const uint64_t *)a > *(const uint64_t *)b);
}

static void move_entries(tm_eye_palette *p, const tm_eye *eye, bool aga, float settled)
{
    for (size_t i = 0; i < p->count; i++)
        p->ranks[i] = (uint64_t)p->entries[i].pixels << 32 | i;
    tm_stable_sort(p->ranks, p->count, sizeof *p->ranks, compare_ranks);
    for (size_t rank = 0; rank < p->count; rank++) {
        entry *e = &p->entries[(uint32_t)p->ranks[rank]];
        e->is_settled = e->is_settled || (float)rank < settled * (float)p->count;
        if (e->is_fixed)
            continue;
        if (is_used(&e->uses[0]) || is_used(&e->uses[1]))
            move_freely(e, eye, aga);
        if (e->is_settled)
            settle(e, eye, aga, p->bits);
        else
            e->color = rounded(e->samples, 8);
    }
}

bool tm_eye_palette_move(tm_eye_palette *p, tm_eye *eye, float settled, tm_bitmap *bitmap)
{
    tm_eye_pull pull;
    if (!tm_eye_pull_create(&pull, eye))
        return false;
    for (entry *e = p->entries; e < p->entries + p->count; e++) {
        memset(e->uses, 0, sizeof e->uses);
        e->pixels = 0;
    }
    for (size_t y = 0; y < bitmap->height; y++) {
        tm_eye_pull_find(&pull, eye, y);
        add_row(p, eye, &pull, bitmap, y);
    }
    tm_eye_pull_free(&pull);
    move_entries(p, eye, bitmap->display.aga, settled);

    for (size_t y = 0; y < p->palettes; y++)
        for (size_t i = 0; i < p->registers; i++)
            (bitmap->slices ? &bitmap->slices[y] : &bitmap->palette)->colors[i] =
                p->entries[p->places[y * p->registers + i]].color;
    bitmap->palette = *tm_bitmap_row_palette(bitmap, 0);
#pragma omp parallel for
    for (size_t y = 0; y < bitmap->height; y++)
        tm_eye_set_row(eye, bitmap, y);
    return true;
}
