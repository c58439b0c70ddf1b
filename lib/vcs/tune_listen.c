// A sample's pitch is found by the YIN method: the first shift at which the sample differs far less
// from itself than at the shifts before. It counts only if two stretches agree on it.
#include "vcs/tune_listen.h"

#include "machine/clocks.h"

#include <math.h>

enum { LONGEST_CYCLE = 512, SHORTEST_STRETCH = 32, QUIETEST = 2 };
static const double likeness = 0.2, steadiness = 0.03;

static bool is_looped(const tm_mod_sample *sample)
{
    return sample->loop_size > 2;
}

static int byte_at(const tm_mod_sample *sample, size_t at)
{
    const size_t first_pass = tm_mod_first_pass(sample);
    if (at >= first_pass && !is_looped(sample))
        return 0;
    return (int8_t)sample->data
        .data[at < first_pass ? at : sample->loop_start + (at - first_pass) % sample->loop_size];
}

static double difference(const tm_mod_sample *sample, size_t from, size_t length, size_t shift)
{
    int64_t sum = 0;
    for (size_t at = from; at < from + length; at++) {
        const int64_t step = byte_at(sample, at) - byte_at(sample, at + shift);
        sum += step * step;
    }
    return (double)sum;
}

// In bytes, or 0 if nothing repeats.
static double cycle_in(const tm_mod_sample *sample, size_t from, size_t length)
{
    double before = 0, here = difference(sample, from, length, 1), total = 0;
    for (size_t shift = 1; shift <= length; shift++) {
        const double after = difference(sample, from, length, shift + 1);
        total += here;
        if (here * (double)shift < likeness * total && here <= after && here < before)
            return (double)shift +
                   (here != 0 ? (before - after) / (2 * (before - 2 * here + after)) : 0);
        before = here;
        here = after;
    }
    return 0;
}

static double steady_cycle(const tm_mod_sample *sample)
{
    const size_t size = tm_mod_first_pass(sample);
    // A loop goes on for ever. Of any other sample the attack and the quiet end are left out.
    const size_t from = is_looped(sample) ? size : size / 10;
    const size_t length = is_looped(sample) ? LONGEST_CYCLE : TM_MIN(size / 5, LONGEST_CYCLE);
    if (sample->empty || length < SHORTEST_STRETCH)
        return 0;
    const double early = cycle_in(sample, from, length);
    const double late = cycle_in(sample, from + length, length);
    return fabs(early - late) < steadiness * early ? (early + late) / 2 : 0;
}

static tm_vcs_heard hear(const tm_mod_sample *sample, double cycle, double at, double rate,
                         double seconds)
{
    // Whole cycles, or the level would flutter.
    const double bytes = cycle > 0 ? ceil(rate * seconds / cycle) * cycle : rate * seconds;
    const size_t from = (size_t)at, count = (size_t)TM_MAX(lround(bytes), 1);
    int64_t sum = 0, squares = 0;
    int crossings = 0, side = 0;
    for (size_t i = from; i < from + count; i++) {
        const int64_t value = byte_at(sample, i);
        const int now = value >= QUIETEST ? 1 : value <= -QUIETEST ? -1 : side;
        sum += value;
        squares += value * value;
        crossings += now != side && side != 0;
        side = now;
    }
    const double spread = sqrt((double)(squares * (int64_t)count - sum * sum)) / (double)count;
    return (tm_vcs_heard){spread, cycle > 0 ? rate / cycle : TM_MAX(crossings, 1) / (2 * seconds),
                          .is_drum = cycle == 0};
}

void tm_vcs_listen(const tm_mod *mod, const tm_song *song, int voice, tm_vcs_heard *heard)
{
    double cycles[TM_MOD_SAMPLES + 1], at = 0;
    for (size_t i = 0; i < TM_COUNT(cycles); i++)
        cycles[i] = steady_cycle(&mod->samples[i]);
    uint8_t playing = 0;
    for (size_t tick = 0; tick < song->tick_count; tick++) {
        const tm_voice *now = &song->ticks[tick].voices[voice];
        if (now->trigger) {
            playing = now->sample;
            at = now->offset;
        } else if (playing && now->sample != playing &&
                   at >= tm_mod_first_pass(&mod->samples[playing])) {
            playing = now->sample; // a sample number alone swaps the loop
            at = tm_mod_first_pass(&mod->samples[playing]);
        }
        heard[tick] = (tm_vcs_heard){0};
        if (!playing || now->period == 0)
            continue;
        // The limit only bounds the work.
        const double rate = (double)TM_COLOR_CLOCK_HZ / TM_MAX(now->period, 28);
        const double seconds = 2.5 / song->ticks[tick].bpm;
        heard[tick] = hear(&mod->samples[playing], cycles[playing], at, rate, seconds);
        heard[tick].level *= now->volume;
        at += rate * seconds;
    }
}
