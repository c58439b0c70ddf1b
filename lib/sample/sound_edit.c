#include "sample/sound.h"

#include <math.h>
#include <string.h>

float tm_sound_peak(const tm_sound *sound)
{
    float peak = 0;
    for (size_t i = 0; i < sound->count; i++)
        peak = TM_MAX(peak, fabsf(sound->samples[i]));
    return peak;
}

float tm_sound_gain(const tm_sound *sides, size_t count, bool keep_level)
{
    float peak = 0;
    for (size_t side = 0; side < count; side++)
        peak = fmaxf(peak, tm_sound_peak(&sides[side]));
    return 1 / (keep_level || peak < TM_SOUND_SILENCE ? fmaxf(peak, 1) : peak);
}

void tm_sound_remove_dc(tm_sound *sound)
{
    double sum = 0;
    for (size_t i = 0; i < sound->count; i++)
        sum += sound->samples[i];
    const float mean = (float)(sum / (double)sound->count);
    for (size_t i = 0; i < sound->count; i++)
        sound->samples[i] -= mean;
}

void tm_sound_cut(tm_sound *sound, size_t first, size_t end)
{
    if (sound->loop_start < first || sound->loop_end > end)
        sound->loop = TM_LOOP_NONE;
    sound->loop_start = sound->loop ? sound->loop_start - first : 0;
    sound->loop_end = sound->loop ? sound->loop_end - first : 0;
    sound->count = end - first;
    memmove(sound->samples, sound->samples + first, sound->count * sizeof *sound->samples);
}

// An end that is quiet may still rest at a level other than 0.
static float resting_level(float sample, float peak)
{
    return fabsf(sample) < peak / 4 ? sample : 0;
}

size_t tm_sound_trim(tm_sound *sound, double decibels)
{
    const float *samples = sound->samples;
    const float peak = tm_sound_peak(sound), quiet = peak * (float)pow(10, -decibels / 20);
    const float opening = resting_level(samples[0], peak);
    const float closing = resting_level(samples[sound->count - 1], peak);
    size_t first = 0, end = sound->count;
    while (first + 1 < end && (!sound->loop || first < sound->loop_start) &&
           fabsf(samples[first + 1] - opening) <= quiet)
        first++;
    while (first + 1 < end && (!sound->loop || end > sound->loop_end) &&
           fabsf(samples[end - 2] - closing) <= quiet)
        end--;
    tm_sound_cut(sound, first, end);
    return first;
}
