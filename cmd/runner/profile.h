// The option --profile.
#ifndef CLI_RUN_PROFILE_H
#define CLI_RUN_PROFILE_H

#include "emulator/profile.h"

extern const char *const profile_extensions[];

// Refuses what cannot be profiled, before any run.
void profile_check(const tm_subject *subject, tm_emulated_model model, const char *input);

void profile_save(const tm_subject *subject, const tm_run *run, const char *input,
                  const char *path);

#endif
