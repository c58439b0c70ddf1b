// Whether a model has the memory for a disk or a program.
#ifndef TM_EMULATOR_FIT_H
#define TM_EMULATOR_FIT_H

#include "emulator/model.h"
#include "emulator/subject.h"

// The error gives the sizes, and a model that would do. How much another ROM than AROS keeps for
// itself is not known, so it counts as nothing.
bool tm_subject_check_fit(const tm_subject *subject, tm_emulated_model model, bool has_aros,
                          tm_error *error);

#endif
