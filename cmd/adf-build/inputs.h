// The files that a layout names.
#ifndef ADF_BUILD_INPUTS_H
#define ADF_BUILD_INPUTS_H

#include "show/layout.h"

// Reads them, and supplies TM_PROMPT_PATH and TM_VIEWER_PATH from within the command.
tm_file_source inputs_read;

#endif
