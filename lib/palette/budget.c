// A higher price for a bit gives smoother and smaller pixels, so the least price that fits is
// looked for. Then the same is done with half the colours, for as long as that looks better.
#include "palette/budget.h"

#include "base/same_math.h"

#include <math.h>

enum { MOST_TRIALS = 9 };

// Prices are handled as powers of two.
static const double lowest_power = -26, highest_power = -5, first_power = -15, first_stride = 2;
static const double close_enough = 0.985;

typedef struct {
    tm_budget_trial *trial;
    void *context;
    size_t most_bytes, least_bytes;
    tm_convert_options best;
    double least_distance; // endless until something fits
} budget;

typedef struct {
    double power, bytes; // 0 bytes until it has been tried
} bound;

static double next_power(const budget *b, bound over, bound under, double stride)
{
    if (over.bytes == 0)
        return fmax(under.power - stride, lowest_power);
    if (under.bytes == 0)
        return fmin(over.power + stride, highest_power);
    const double aim = (double)b->most_bytes * (1 + close_enough) / 2;
    const double share = log(over.bytes / aim) / log(over.bytes / under.bytes);
    return over.power + fmax(0.1, fmin(share, 0.9)) * (under.power - over.power);
}

static bool search_price(budget *b, tm_convert_options options, tm_error *error)
{
    bound over = {0}, under = {0};
    double power = b->best.bit_price != 0 ? tm_log2(b->best.bit_price) : first_power;
    for (int i = 0; i < MOST_TRIALS; i++) {
        tm_budget_outcome outcome;
        options.bit_price = (float)exp2(power);
        if (!b->trial(b->context, options, &outcome, error))
            return false;
        b->least_bytes = TM_MIN(b->least_bytes, outcome.bytes);
        const bool fits = outcome.bytes <= b->most_bytes;
        if (fits && outcome.distance < b->least_distance) {
            b->least_distance = outcome.distance;
            b->best = options;
        }
        *(fits ? &under : &over) = (bound){power, (double)outcome.bytes};
        // More bytes will not make up for a picture that is far behind the best.
        const bool is_hopeless = !fits && outcome.distance > b->least_distance;
        const double next = next_power(b, over, under, first_stride * (i + 1));
        if (next == power || is_hopeless ||
            (fits && (double)outcome.bytes >= close_enough * (double)b->most_bytes))
            break;
        power = next;
    }
    return true;
}

// Fewer colours would lose entries that the user has asked for.
static bool may_have(tm_convert_options options, unsigned colors)
{
    for (unsigned i = colors; options.rules && i < TM_PALETTE_MAX_COLORS; i++)
        if (options.rules->use[i] != TM_ENTRY_FREE)
            return false;
    return options.display.mode == TM_MODE_INDEXED && colors >= TM_FEWEST_COLORS;
}

bool tm_budget_search(tm_convert_options *options, size_t most_bytes, tm_budget_trial *trial,
                      void *context, tm_error *error)
{
    tm_budget_outcome plain;
    if (!trial(context, *options, &plain, error))
        return false;
    if (plain.bytes <= most_bytes)
        return true;
    budget b = {trial, context, most_bytes, plain.bytes, *options, INFINITY};
    tm_convert_options next = *options;
    for (unsigned colors = 1U << tm_planes_for(plain.colors);;) {
        const double before = b.least_distance;
        if (!search_price(&b, next, error))
            return false;
        colors /= 2;
        if ((b.least_distance == before && !isinf(before)) || options->colors ||
            !may_have(next, colors))
            break;
        next.colors = colors;
    }
    *options = b.best;
    return !isinf(b.least_distance) ||
           TM_FAIL(error, "does not pack to %zu bytes; the least is %zu", most_bytes,
                   b.least_bytes);
}
