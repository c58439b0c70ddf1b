#include "vcs/tune_pitch.h"

#include "vcs/timing.h"

#include <math.h>

enum { OCTAVE_CENTS = 1200, HIGHEST_THUMP_HZ = 400 };

double tm_vcs_sound_clock(tm_vcs_tv tv)
{
    return 2.0 * tm_vcs_timing_of(tv).cycle_hz / TM_VCS_LINE_CYCLES;
}

unsigned tm_vcs_wave_steps(tm_vcs_wave wave)
{
    static const unsigned steps[] = {
        [TM_VCS_BUZZ] = 15,   [TM_VCS_HIGH_SQUARE] = 2, [TM_VCS_LOW_PULSE] = 31,
        [TM_VCS_NOISE] = 511, [TM_VCS_SQUARE] = 6,      [TM_VCS_LOWEST_PULSE] = 93};
    return steps[wave];
}

static tm_vcs_pitch nearest_of(tm_vcs_tv tv, tm_vcs_wave wave, double hz)
{
    // Noise changes its level on every second step, on average.
    const double top =
        tm_vcs_sound_clock(tv) / (wave == TM_VCS_NOISE ? 4 : tm_vcs_wave_steps(wave));
    const double exact = top / hz, below = floor(exact);
    const double divisor =
        fmin(fmax(below + (exact * exact > below * (below + 1)), 1), TM_VCS_DIVIDERS);
    return (tm_vcs_pitch){(uint8_t)wave, (uint8_t)(divisor - 1), top / divisor,
                          OCTAVE_CENTS * log2(exact / divisor)};
}

// An earlier wave is kept if it fits, so that an instrument keeps its sound where it can.
static tm_vcs_pitch first_fit(tm_vcs_tv tv, const tm_vcs_wave *waves, size_t count, double hz)
{
    tm_vcs_pitch best = nearest_of(tv, waves[0], hz);
    for (size_t i = 1; i < count && fabs(best.cents) > TM_VCS_FIT_CENTS; i++) {
        const tm_vcs_pitch pitch = nearest_of(tv, waves[i], hz);
        best = fabs(pitch.cents) < fabs(best.cents) ? pitch : best;
    }
    return best;
}

tm_vcs_pitch tm_vcs_pitch_for(tm_vcs_tv tv, tm_vcs_timbre timbre, double hz)
{
    static const tm_vcs_wave low_waves[] = {TM_VCS_LOW_PULSE, TM_VCS_BUZZ, TM_VCS_SQUARE,
                                            TM_VCS_LOWEST_PULSE, TM_VCS_HIGH_SQUARE};
    if (timbre == TM_VCS_DRUM)
        return nearest_of(tv, hz > HIGHEST_THUMP_HZ ? TM_VCS_NOISE : TM_VCS_LOW_PULSE, hz);
    const tm_vcs_pitch low = nearest_of(tv, TM_VCS_SQUARE, hz);
    const bool is_below_squares =
        low.divider == TM_VCS_DIVIDERS - 1 && low.cents > TM_VCS_FIT_CENTS;
    if (timbre == TM_VCS_BASS || is_below_squares)
        return first_fit(tv, low_waves, TM_COUNT(low_waves), hz);
    // The two squares sound alike.
    const tm_vcs_pitch high = nearest_of(tv, TM_VCS_HIGH_SQUARE, hz);
    return fabs(low.cents) < fabs(high.cents) - 1 ? low : high;
}

typedef struct {
    size_t refused, unfit;
    int64_t squares; // of the errors, in tenths of a cent
} score;

static score score_of(tm_vcs_tv tv, const tm_vcs_pitch_use *uses, size_t count, double tolerance,
                      int tuning)
{
    score sum = {0};
    const double factor = exp2((double)tuning / OCTAVE_CENTS);
    for (const tm_vcs_pitch_use *use = uses; use < uses + count; use++) {
        const double cents = fabs(tm_vcs_pitch_for(tv, use->timbre, use->hz * factor).cents);
        const int64_t tenths = llround(cents * 10);
        sum.refused += cents > tolerance ? use->count : 0;
        sum.unfit += cents > TM_VCS_FIT_CENTS ? use->count : 0;
        sum.squares += tenths * tenths * (int64_t)use->count;
    }
    return sum;
}

static bool is_better(score a, score b)
{
    if (a.refused != b.refused)
        return a.refused < b.refused;
    return a.unfit != b.unfit ? a.unfit < b.unfit : a.squares < b.squares;
}

double tm_vcs_best_tuning(tm_vcs_tv tv, const tm_vcs_pitch_use *uses, size_t count,
                          double tolerance)
{
    int best = 0;
    score least = score_of(tv, uses, count, tolerance, 0);
    for (int i = 2; i <= OCTAVE_CENTS + 1; i++) {
        const int tuning = i % 2 ? -(i / 2) : i / 2;
        const score tried = score_of(tv, uses, count, tolerance, tuning);
        if (is_better(tried, least)) {
            least = tried;
            best = tuning;
        }
    }
    return best;
}
