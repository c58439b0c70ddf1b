// The weights were fitted on other photos than those of docs/figures.md. They give the best
// SSIMULACRA2 score that has no more stray hues and streaks than error diffusion.
#include "palette/perceptual.h"

#include "base/pi.h"
#include "palette/eye_palette.h"
#include "palette/eye_pass.h"

#include <stdlib.h>

static const tm_eye_weights for_few_colors = {
    .blurs = {{1.2F, 0.5F, 0.1F}, {0.04F, 0.15F, 0.4F}, {0, 0.1F, 0.85F}},
    .streaks = {0.03F, 0.085F, 0.085F},
    .own = {0.04F, 0.035F, 0.035F},
    .smooth_own = 0.19F,
    .far = 3.4F,
    .smooth_far = 16,
    .roughness = 0.0006F};

// With small steps between the colours, noise in hue is too faint to stand out as dots.
static const tm_eye_weights for_many_colors = {
    .blurs = {{1.3F, 0.5F, 0.1F}, {0.25F, 0.15F, 0.4F}, {0.05F, 0.1F, 0.85F}},
    .streaks = {0.02F, 0.075F, 0.075F},
    .own = {0.07F, 0.03F, 0.025F},
    .smooth_own = 0.35F,
    .far = 2,
    .smooth_far = 4,
    .roughness = 0.0004F};

static bool has_many_colors(const tm_bitmap *bitmap)
{
    enum { MANY = 128 };
    return tm_is_ham(bitmap->display.mode) || bitmap->palette.count >= MANY;
}

// Rows with palettes of their own would mix their colours as lines, and so would runs of pixels
// that pack well.
static tm_eye_weights weights_for(const tm_bitmap *bitmap, tm_convert_options options)
{
    static const float against_lines[TM_AXES] = {0.7F, 1, 1};
    tm_eye_weights weights = has_many_colors(bitmap) ? for_many_colors : for_few_colors;
    const float ham8_hue = 1.3F; // its fringes are worth more than its finest steps
    const float share = options.strength ? (float)options.strength / TM_DEFAULT_STRENGTH : 1;
    if (bitmap->display.mode == TM_MODE_HAM8)
        for (int axis = 1; axis < TM_AXES; axis++)
            weights.own[axis] *= ham8_hue;
    for (int axis = 0; axis < TM_AXES; axis++) {
        if ((bitmap->slices || options.bit_price != 0) && !has_many_colors(bitmap))
            weights.streaks[axis] = against_lines[axis];
        weights.streaks[axis] *= share * share;
        for (int blur = 0; blur < TM_EYE_BLURS; blur++)
            weights.blurs[axis][blur] *= share * share;
    }
    return weights;
}

// How many passes of each kind there are, in this order.
typedef struct {
    unsigned free, settling; // each is followed by a step of the colours
    unsigned exchanging, last;
    unsigned ways;
} schedule;

static schedule schedule_for(const tm_bitmap *bitmap, bool is_thorough, bool moves_colors)
{
    enum { FULL_EFFORT_PIXELS = 2 * TM_SCREEN_WIDTH * TM_SCREEN_HEIGHT };
    const tm_mode mode = bitmap->display.mode;
    const bool is_24_bit = tm_eye_palette_is_24_bit(bitmap);
    schedule plan = mode == TM_MODE_HAM6      ? (schedule){0, 3, 0, 1, 8}
                    : mode == TM_MODE_HAM8    ? (schedule){bitmap->slices ? 0 : 2, 1, 0, 3, 8}
                    : has_many_colors(bitmap) ? (schedule){bitmap->slices ? 4 : 12, 1, 0, 2, 2}
                    : is_24_bit               ? (schedule){bitmap->slices ? 6 : 16, 1, 0, 3, 3}
                    : bitmap->slices          ? (schedule){0, 1, mode == TM_MODE_EHB ? 6 : 16, 2, 2}
                                     : (schedule){mode == TM_MODE_EHB ? 14 : 20, 10, 0, 4, 3};
    if (!moves_colors)
        plan = (schedule){.last = 4, .ways = plan.ways};
    // A large picture has as much to learn from in fewer passes.
    const size_t shrink = TM_MIN((tm_bitmap_area(bitmap) - 1) / FULL_EFFORT_PIXELS + 1, 4);
    const unsigned more = is_thorough ? 4 : 1, less = (unsigned)shrink;
    return (schedule){(plan.free * more + less - 1) / less,
                      (plan.settling * more + less - 1) / less,
                      (plan.exchanging * more + less - 1) / less, plan.last * more,
                      plan.ways * (is_thorough ? 3 : 1)};
}

static bool search(tm_eye *eye, tm_convert_options options, schedule plan, tm_eye_palette *palette,
                   tm_bitmap *bitmap)
{
    const unsigned moving = plan.free + plan.settling,
                   passes = moving + plan.exchanging + plan.last;
    tm_bit_prices *prices = options.bit_price != 0 ? malloc(sizeof *prices) : NULL;
    bool ok = prices || options.bit_price == 0;
    for (unsigned i = 0; ok && i < passes; i++) {
        const bool exchanges = i >= moving && i < moving + plan.exchanging;
        if (prices && i)
            tm_bit_prices_learn(prices, bitmap, options.bit_price);
        ok = tm_eye_make_pass(eye,
                              (tm_eye_pass){plan.ways, i, i ? prices : NULL,
                                            exchanges ? options.slice_changes : 0, options.rules},
                              bitmap);
        if (ok && i < moving)
            ok = tm_eye_palette_move(
                palette, eye, i < plan.free ? 0 : (float)(i + 1 - plan.free) / (float)plan.settling,
                bitmap);
        if (options.progress)
            options.progress("choosing pixels", i + 1, passes);
    }
    free(prices);
    return ok;
}

bool tm_perceptual_search(const tm_picture *picture, tm_convert_options options, bool moves_colors,
                          tm_conversion *result, tm_error *error)
{
    tm_bitmap *bitmap = &result->bitmap;
    if (tm_picture_area(picture) > TM_PERCEPTUAL_MOST_PIXELS)
        return TM_FAIL(
            error,
            "has %zu pixels, and the perceptual search takes up to %d; scale it down, or "
            "choose another dither",
            tm_picture_area(picture), TM_PERCEPTUAL_MOST_PIXELS);
    moves_colors = moves_colors && tm_rules_tally(options.rules, TM_ENTRY_FREE);
    tm_eye eye;
    if (!tm_eye_create(&eye, picture, options.importance, weights_for(bitmap, options), error))
        return false;
    tm_eye_palette *palette = tm_eye_palette_create(bitmap, options.rules);
    const bool ok =
        palette && search(&eye, options, schedule_for(bitmap, options.is_thorough, moves_colors),
                          palette, bitmap);
    result->distance = ok ? tm_eye_distance(&eye, bitmap) : -1;
    tm_eye_palette_free(palette);
    tm_eye_free(&eye);
    return result->distance >= 0 || TM_FAIL_MEMORY(error);
}
