#include "sample/convert.h"

#include "base/random.h"
#include "base/same_math.h"

#include <math.h>
#include <stdlib.h>

// How fast the limiter's gain may move.
enum { ATTACK_DB_A_SECOND = 1000, RELEASE_DB_A_SECOND = 200 };

size_t tm_sample_size(const tm_sound *sound, unsigned rate)
{
    return TM_ROUND_UP(tm_sound_resampled_count(sound, rate), 2) + (sound->loop ? 0 : 2);
}

// The gain is the highest that keeps every peak under the ceiling and changes no faster than
// allowed. Each pass goes round a loop twice, so that it has no step at the seam.
static bool limit(tm_sound *sound, float ceiling)
{
    if (sound->count == 0)
        return true;
    float *gains = calloc(sound->count, sizeof *gains);
    if (!gains)
        return false;
    const size_t count = sound->count, again = sound->loop_end - sound->loop_start;
    const float release = tm_power(10, RELEASE_DB_A_SECOND / 20.0F / (float)sound->rate);
    const float attack = tm_power(10, ATTACK_DB_A_SECOND / 20.0F / (float)sound->rate);
    for (size_t i = 0; i < count; i++)
        gains[i] = ceiling / fmaxf(fabsf(sound->samples[i]), ceiling);
    float gain = 1;
    for (size_t i = 0; i < count + again; i++) {
        float *at = &gains[i < count ? i : i - again];
        *at = gain = fminf(*at, gain * release);
    }
    gain = 1;
    for (size_t i = count + again; i-- > 0;) {
        float *at = &gains[i < count ? i : i - again];
        *at = gain = fminf(*at, gain * attack);
    }
    for (size_t i = 0; i < count; i++)
        sound->samples[i] *= gains[i];
    free(gains);
    return true;
}

// Scales the sound to steps of one byte.
static bool set_level(tm_sound *sound, tm_sample_options options, double *decibels)
{
    const float ceiling = (float)(INT8_MAX - options.dither - 2 * options.noise_shaping);
    const float peak = tm_sound_peak(sound);
    const double normal = options.keep_level || peak < TM_SOUND_SILENCE ? 128 : ceiling / peak;
    const float gain = (float)(normal * pow(10, options.boost / 20));
    for (size_t i = 0; i < sound->count; i++)
        sound->samples[i] *= gain;
    *decibels = 20 * log10(gain / 128.0);
    return options.boost == 0 || limit(sound, ceiling);
}

// True if silencing the first word adds under 2 % to the rounding noise.
static bool starts_quietly(const tm_sound *sound)
{
    double energy = 0;
    for (size_t i = 0; i < TM_MIN(sound->count, 2); i++)
        energy += fabsf(sound->samples[i]) < 0.5F ? 0 : pow(sound->samples[i], 2);
    return energy <= 0.02 * (double)sound->count / 12;
}

static double uniform(tm_random *random)
{
    return tm_random_next(random) / 4294967296.0;
}

static void round_to_bytes(const tm_sound *sound, tm_sample_options options, size_t silent,
                           tm_buffer *out, tm_sample_quality *quality)
{
    tm_random random = {1};
    double signal = 0, noise = 0, carried = 0;
    for (size_t i = 0; i < sound->count; i++) {
        const double exact = sound->samples[i], wanted = exact - carried;
        double level = wanted;
        if (options.dither) {
            level += uniform(&random);
            level -= uniform(&random);
        }
        level = round(level);
        carried = options.noise_shaping ? level - wanted : 0;
        const double byte = i < silent ? 0 : fmin(fmax(level, INT8_MIN), INT8_MAX);
        quality->clipped += level < INT8_MIN || level > INT8_MAX + 1;
        tm_put8(out, (uint8_t)(int8_t)byte);
        signal += exact * exact;
        noise += (byte - exact) * (byte - exact);
    }
    quality->snr = noise > 0 ? 10 * log10(signal / noise) : INFINITY;
}

bool tm_sample_convert(const tm_sound *sound, tm_sample_options options, tm_sample *sample,
                       tm_sample_quality *quality, tm_error *error)
{
    tm_sound fitted;
    if (!tm_sound_resample(sound, options.rate, &fitted, error))
        return false;
    *quality = (tm_sample_quality){0};
    *sample = (tm_sample){.loop_start = fitted.loop_start,
                          .loop_size = fitted.loop_end - fitted.loop_start,
                          .rate = options.rate};
    sample->data.out_of_memory = !set_level(&fitted, options, &quality->gain);
    const bool overwrite = !fitted.loop && starts_quietly(&fitted);
    if (!fitted.loop && !overwrite)
        tm_put16(&sample->data, 0);
    round_to_bytes(&fitted, options, overwrite ? 2 : 0, &sample->data, quality);
    tm_buffer_align(&sample->data, 2);
    tm_sound_free(&fitted);
    return tm_buffer_check(&sample->data, error);
}
