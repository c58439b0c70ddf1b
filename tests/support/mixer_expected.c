#include "support/mixer_model.h"

#include "formats/dsp_score.h"
#include "machine/clocks.h"
#include "support/test.h"

#include <math.h>

static const double frames_per_second = 25175000.0 / 512;

typedef struct {
    const int8_t *at, *end; // NULL before the first note
    double way;             // to the next byte
} place;

static place after(place now, const tm_mod_sample *sample)
{
    if (++now.at == now.end) {
        now.at = (const int8_t *)sample->data.data + sample->loop_start;
        now.end = now.at + sample->loop_size;
    }
    return now;
}

static void play(const tm_voice *voice, const tm_mod_sample *sample, place *now, float *sides,
                 size_t frames)
{
    int quarters = voice->period ? 4 * voice->period + voice->quarters : 4 * 4095;
    quarters = quarters > 4095 ? TM_MIN(quarters / 4, 4095) * 4 : TM_MAX(quarters, 4 * 28);
    const double step = ldexp(floor((double)SCORE_STEP_DIVIDEND / quarters), -SCORE_STEP_FRACTION);
    if (voice->trigger) {
        const int8_t *start = (const int8_t *)sample->data.data + voice->offset;
        *now = (place){start, start + voice->size, 0};
    }
    for (size_t i = 0; i < frames && now->at; i++) {
        const double level = *now->at + (*after(*now, sample).at - *now->at) * now->way;
        sides[2 * i] += (float)(level * voice->volume / 64 * (255 - voice->pan) / 255);
        sides[2 * i + 1] += (float)(level * voice->volume / 64 * voice->pan / 255);
        for (now->way += step; now->way >= 1; now->way--)
            *now = after(*now, sample);
    }
}

tm_buffer mixer_expected(const tm_music *music)
{
    tm_buffer sound = {0};
    place places[TM_MOST_VOICES] = {0};
    for (size_t tick = 0, done = 0; tick < music->song.tick_count; tick++) {
        const double end = (double)tm_music_clocks(music, tick + 1) * frames_per_second / TM_CIA_HZ;
        const size_t frames = (size_t)end - done;
        float *sides = tm_buffer_grow(&sound, 2 * sizeof(float) * frames);
        assert_non_null(sides);
        for (size_t i = 0; i < TM_MOST_VOICES; i++) {
            const tm_voice *voice = &music->song.ticks[tick].voices[i];
            play(voice, &music->mod.samples[voice->sample], &places[i], sides, frames);
        }
        done += frames;
    }
    return sound;
}
