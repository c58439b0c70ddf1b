// The weights were fitted to SSIMULACRA2, mostly on other photos than those of docs/figures.md.
// They give up some of that score to keep stray hues and streaks down.
#include "palette/perceptual.h"

#include "base/pi.h"
#include "base/random.h"
#include "palette/eye_palette.h"
#include "palette/eye_pass.h"

#include <math.h>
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

// Each takes about a second for a screen.
static schedule usual_schedule(const tm_bitmap *bitmap)
{
    enum { HAM6, HAM8, MANY, FEW_24_BIT, EHB, FEW };
    static const schedule whole_and_sliced[][2] = {
        [HAM6] = {{0, 3, 0, 1, 8}, {0, 3, 0, 1, 8}},
        [HAM8] = {{2, 1, 0, 3, 8}, {0, 1, 0, 3, 8}},
        [MANY] = {{12, 1, 0, 2, 2}, {4, 1, 0, 2, 2}},
        [FEW_24_BIT] = {{16, 1, 0, 3, 3}, {6, 1, 0, 3, 3}},
        [EHB] = {{14, 10, 0, 4, 3}, {0, 1, 6, 2, 2}},
        [FEW] = {{20, 10, 0, 4, 3}, {0, 1, 16, 2, 2}}};
    const tm_mode mode = bitmap->display.mode;
    int kind = mode == TM_MODE_EHB ? EHB : FEW;
    if (tm_is_ham(mode))
        kind = mode == TM_MODE_HAM6 ? HAM6 : HAM8;
    else if (tm_eye_palette_is_24_bit(bitmap))
        kind = has_many_colors(bitmap) ? MANY : FEW_24_BIT;
    return whole_and_sliced[kind][bitmap->slices != NULL];
}

static schedule schedule_for(const tm_bitmap *bitmap, bool is_thorough, bool moves_colors)
{
    enum { FULL_EFFORT_PIXELS = 2 * TM_SCREEN_WIDTH * TM_SCREEN_HEIGHT };
    schedule plan = usual_schedule(bitmap);
    if (!moves_colors)
        plan = (schedule){.last = 4, .ways = plan.ways};
    // A large picture has as much to learn from in fewer passes.
    const unsigned less =
        (unsigned)TM_MIN((tm_bitmap_area(bitmap) - 1) / FULL_EFFORT_PIXELS + 1, 4);
    const unsigned more = is_thorough ? 3 : 1;
    return (schedule){(plan.free * more + less - 1) / less,
                      (plan.settling * more + less - 1) / less,
                      (plan.exchanging * more + less - 1) / less, plan.last * more,
                      plan.ways * (is_thorough ? 2 : 1)};
}

// Gives the distance, which is negative when out of memory.
static double search(tm_eye *eye, tm_convert_options options, schedule plan, tm_bitmap *bitmap)
{
    tm_eye_palette *palette = tm_eye_palette_create(bitmap, options.rules);
    const unsigned moving = plan.free + plan.settling,
                   passes = moving + plan.exchanging + plan.last;
    tm_bit_prices *prices = options.bit_price != 0 ? malloc(sizeof *prices) : NULL;
    bool ok = palette && (prices || options.bit_price == 0);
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
    tm_eye_palette_free(palette);
    return ok ? tm_eye_distance(eye, bitmap) : -1;
}

// Throws a little-used colour to a pixel that is badly served. The rarest are accents, and stay.
static void throw_color(const tm_eye *eye, const tm_palette_rules *rules, tm_random *random,
                        tm_bitmap *bitmap)
{
    enum { DRAWN_COLORS = 4, DRAWN_PIXELS = 24, ACCENT_SHARE = 1000 };
    const unsigned area = (unsigned)tm_bitmap_area(bitmap), count = bitmap->palette.count;
    size_t uses[TM_PALETTE_MAX_COLORS] = {0}, fewest = SIZE_MAX, worst = 0;
    for (size_t at = 0; at < area; at++)
        uses[bitmap->indices[at] % tm_bitmap_registers(bitmap)]++;
    unsigned thrown = count;
    for (int draw = 0; draw < DRAWN_COLORS; draw++) {
        const unsigned entry = tm_random_below(random, count);
        if (rules->use[entry] == TM_ENTRY_FREE && uses[entry] < fewest &&
            (!uses[entry] || uses[entry] > area / ACCENT_SHARE))
            fewest = uses[thrown = entry];
    }
    float most = 0;
    for (int draw = 0; draw < DRAWN_PIXELS; draw++) {
        const size_t at = tm_random_below(random, area);
        const float error =
            fabsf(eye->errors[0][at]) + fabsf(eye->errors[1][at]) + fabsf(eye->errors[2][at]);
        worst = error > most ? at : worst;
        most = TM_MAX(most, error);
    }
    if (thrown < count && most > 0) {
        bitmap->palette.colors[thrown] = eye->picture->pixels[worst];
        bitmap->palette.colors[thrown].a = TM_OPAQUE;
    }
}

// Steps alone never take a colour past its neighbours. So one at a time is thrown elsewhere, and
// stays there if the picture has gained after a short search.
static double search_with_throws(tm_eye *eye, tm_convert_options options, double distance,
                                 tm_bitmap *bitmap)
{
    enum { THROWS = 48 };
    const size_t screens = tm_bitmap_area(bitmap) / TM_SCREEN_WIDTH / TM_SCREEN_HEIGHT;
    tm_random random = {1};
    for (size_t i = 0; distance > 0 && i < THROWS / TM_MAX(screens, 1); i++) {
        tm_bitmap trial;
        if (!tm_bitmap_copy(bitmap, &trial, &(tm_error){""}))
            return -1;
        for (size_t y = 0; y < trial.height; y++)
            tm_eye_set_row(eye, &trial, y);
        throw_color(eye, options.rules, &random, &trial);
        const double reached = search(eye, options, (schedule){0, 4, 0, 2, 3}, &trial);
        if (reached < distance) {
            const tm_bitmap beaten = *bitmap;
            *bitmap = trial;
            trial = beaten;
            distance = reached;
        }
        tm_bitmap_free(&trial);
    }
    return distance;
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
    result->distance =
        search(&eye, options, schedule_for(bitmap, options.is_thorough, moves_colors), bitmap);
    if (options.is_thorough && moves_colors && tm_bitmap_is_indexed(bitmap) &&
        !has_many_colors(bitmap) && options.bit_price == 0)
        result->distance = search_with_throws(&eye, options, result->distance, bitmap);
    tm_eye_free(&eye);
    return result->distance >= 0 || TM_FAIL_MEMORY(error);
}
