// A module of two voices as data for the Atari 2600's player; docs/formats/vcs-tune.md has the
// format. The player moves on fifty times a second, and each of those is a moment.
#ifndef TM_VCS_TUNE_H
#define TM_VCS_TUNE_H

#include "music/replay.h"
#include "music/warnings.h"

#include "vcs/tune_tables.h"

typedef struct {
    tm_vcs_tv tv;
    tm_replay_options replay;
    int voices[TM_VCS_VOICES]; // the module's, from 0; negative for those that it uses
    double tuning;             // in cents above the module's pitch; NAN to search
    double tolerance;          // the cents by which a note may be out
    tm_timing_setting setting; // where the user gives these
} tm_vcs_tune_options;

typedef struct {
    uint32_t moment; // of the player's clock
    uint8_t position, row, voice, sample;
    double hz; // in the module
    tm_vcs_timbre timbre;
    tm_vcs_pitch pitch;
} tm_vcs_note;

typedef struct {
    tm_vcs_tv tv;
    tm_song song;
    int voices[TM_VCS_VOICES];
    double tuning;
    tm_vcs_note *notes;
    size_t note_count;
    uint32_t *tick_moments; // for each of the song's ticks, and its end
    tm_vcs_tune_tables tables;
    tm_buffer warnings; // a tm_error each
} tm_vcs_tune;

tm_vcs_tune_options tm_vcs_tune_defaults(tm_vcs_tv tv);

// From two voices as users count them. False unless they are different ones from 1 to 4.
bool tm_vcs_tune_choose_voices(tm_vcs_tune_options *options, const double *voices);

// After a failure there is nothing to free.
bool tm_vcs_tune_convert(tm_bytes module, tm_vcs_tune_options options, tm_vcs_tune *tune,
                         tm_error *error);
void tm_vcs_tune_free(tm_vcs_tune *tune);

// The console's frame for a moment of the player's clock.
uint64_t tm_vcs_moment_frame(tm_vcs_tv tv, uint64_t moment);

// The console's frame in which a tick of the song is played, also in a later pass.
uint64_t tm_vcs_tune_frames_until(const tm_vcs_tune *tune, uint64_t tick);

#endif
