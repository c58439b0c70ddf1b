#include "vcs/tune_preview.h"

#include "sample/wav.h"
#include "vcs/timing.h"

#include <math.h>

enum { FULL_SCALE = 30000 };
static const double coupling = 0.995; // of the capacitor, which takes the constant part away

typedef struct {
    unsigned wait, steps, short_shifter, long_shifter;
} generator;

// A shift register of that many bits, which passes through all its states but zero.
static unsigned shifted(unsigned state, unsigned bits, unsigned tap)
{
    return state >> 1 | ((state ^ state >> tap) & 1) << (bits - 1);
}

static bool next_level(generator *voice, tm_vcs_sound sound)
{
    if (voice->wait++ >= sound.divider) {
        voice->wait = 0;
        voice->steps++;
        voice->short_shifter = shifted(voice->short_shifter, 4, 1);
        voice->long_shifter = shifted(voice->long_shifter, 9, 4);
    }
    if (sound.volume == 0)
        return false;
    if (sound.wave == TM_VCS_BUZZ || sound.wave == TM_VCS_NOISE)
        return (sound.wave == TM_VCS_BUZZ ? voice->short_shifter : voice->long_shifter) & 1;
    const unsigned length = tm_vcs_wave_steps((tm_vcs_wave)sound.wave);
    const unsigned high = sound.wave == TM_VCS_LOW_PULSE      ? 18
                          : sound.wave == TM_VCS_LOWEST_PULSE ? 49
                                                              : length / 2;
    return voice->steps % length < high;
}

bool tm_vcs_tune_preview(const tm_vcs_tune *tune, tm_buffer *file, tm_error *error)
{
    tm_buffer played = {0}, samples = {0};
    tm_vcs_tables_play(&tune->tables, &played);
    const tm_vcs_chord *chords = (const tm_vcs_chord *)(void *)played.data;
    const uint64_t frame_samples = 2 * (uint64_t)tm_vcs_timing_of(tune->tv).frame_lines;
    generator voices[TM_VCS_VOICES] = {{0, 0, 1, 1}, {0, 0, 1, 1}};
    double mean = 0;
    uint64_t count = 0;
    for (size_t moment = 0; moment < played.size / sizeof *chords; moment++)
        for (; count < tm_vcs_moment_frame(tune->tv, moment + 1) * frame_samples; count++) {
            int sum = 0;
            for (int i = 0; i < TM_VCS_VOICES; i++)
                sum += next_level(&voices[i], chords[moment].voices[i]) *
                       chords[moment].voices[i].volume;
            // The voices share one resistor, so each takes a little from the other.
            const double level = 2.0 * sum / (2 * TM_VCS_LOUDEST + sum);
            mean = coupling * mean + (1 - coupling) * level;
            const int16_t sample = (int16_t)lround(FULL_SCALE * (level - mean));
            tm_put(&samples, &sample, sizeof sample);
        }
    const bool ok = tm_buffer_check(&played, error) && tm_buffer_check(&samples, error) &&
                    tm_wav_write((tm_pcm){(const int16_t *)(void *)samples.data, (size_t)count, 1,
                                          (int)lround(tm_vcs_sound_clock(tune->tv))},
                                 file, error);
    tm_buffer_free(&played);
    tm_buffer_free(&samples);
    return ok;
}
