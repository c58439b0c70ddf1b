// What the console's sound chip makes of a tune's tables.
#ifndef TM_VCS_TUNE_PREVIEW_H
#define TM_VCS_TUNE_PREVIEW_H

#include "vcs/tune.h"

// One pass as a WAV file, at the chip's own rate. `file` must be empty.
bool tm_vcs_tune_preview(const tm_vcs_tune *tune, tm_buffer *file, tm_error *error);

#endif
