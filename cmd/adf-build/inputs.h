// The files that a layout names.
#ifndef ADF_BUILD_INPUTS_H
#define ADF_BUILD_INPUTS_H

#include "show/layout.h"

// Reads them, and supplies those that show/layout.h names from within the command.
tm_file_source inputs_read;

#endif
