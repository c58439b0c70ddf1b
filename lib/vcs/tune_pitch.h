// The pitches that the Atari 2600 has. Each wave has only 32, which are not those of any scale.
#ifndef TM_VCS_TUNE_PITCH_H
#define TM_VCS_TUNE_PITCH_H

#include "vcs/colors.h"

enum { TM_VCS_VOICES = 2, TM_VCS_DIVIDERS = 32, TM_VCS_LOUDEST = 15 };
enum { TM_VCS_FIT_CENTS = 20, TM_VCS_MOST_CENTS = 2400 };

// The values of AUDC that tunes use.
typedef enum {
    TM_VCS_BUZZ = 1,
    TM_VCS_HIGH_SQUARE = 4,
    TM_VCS_LOW_PULSE = 6,
    TM_VCS_NOISE = 8,
    TM_VCS_SQUARE = 12,
    TM_VCS_LOWEST_PULSE = 14,
} tm_vcs_wave;

typedef enum { TM_VCS_LEAD, TM_VCS_BASS, TM_VCS_DRUM } tm_vcs_timbre;

typedef struct {
    uint8_t wave, divider; // AUDC and AUDF
    double hz, cents;      // what they give, and how far that is above what was wanted
} tm_vcs_pitch;

// The steps of a wave's generator in a second, before the divider.
double tm_vcs_sound_clock(tm_vcs_tv tv);

// The steps after which the wave repeats.
unsigned tm_vcs_wave_steps(tm_vcs_wave wave);

// For a drum, `hz` is half the rate at which it crosses zero.
tm_vcs_pitch tm_vcs_pitch_for(tm_vcs_tv tv, tm_vcs_timbre timbre, double hz);

typedef struct {
    tm_vcs_timbre timbre;
    double hz;
    size_t count;
} tm_vcs_pitch_use;

// The whole cents, within half an octave, by which to shift all the pitches so that the fewest
// notes are beyond the tolerance, and then the most are within TM_VCS_FIT_CENTS.
double tm_vcs_best_tuning(tm_vcs_tv tv, const tm_vcs_pitch_use *uses, size_t count,
                          double tolerance);

#endif
