// Where each part's time goes: the samples of a run, summed by routine.
#ifndef TM_EMULATOR_PROFILE_H
#define TM_EMULATOR_PROFILE_H

#include "emulator/run.h"

enum { TM_PROFILE_SAMPLES = 20000 }; // of each part, unless others are asked for

extern const char *const tm_activity_names[TM_ACTIVITIES];

// Fills in the profile, as docs/building/profiling.md describes it.
bool tm_profile_make(const tm_subject *subject, const tm_run *run, cJSON *profile, tm_error *error);

void tm_profile_write_text(const cJSON *profile, tm_buffer *text);
void tm_profile_write_page(const cJSON *profile, const char *title, tm_buffer *page);

#endif
