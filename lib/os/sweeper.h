// Removes a temporary folder even if the program is killed.
#ifndef TM_OS_SWEEPER_H
#define TM_OS_SWEEPER_H

#include "base/error.h"

// The programs that end with us may be writing to the folder for so long.
#define TM_SWEEPER_GRACE_SECONDS 0.5

typedef struct tm_sweeper tm_sweeper;

// The folder is removed soon after this program has ended. NULL on failure.
tm_sweeper *tm_sweeper_start(const char *folder, tm_error *error);

// Leaves the folder as it is. Accepts NULL.
void tm_sweeper_cancel(tm_sweeper *sweeper);

#endif
