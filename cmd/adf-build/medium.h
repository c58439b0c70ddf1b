// Writes the disk, drawer or program, and the map beside it, sparing files that are not ours.
#ifndef ADF_BUILD_MEDIUM_H
#define ADF_BUILD_MEDIUM_H

#include "show/plan.h"

// The output's name with a suffix added. NULL if the output is a pipe or a device, or if a file
// that is not ours has that name.
const char *medium_beside(const char *output, const char *suffix, bool (*is_ours)(tm_bytes file));

// The same name, whatever is there.
const char *medium_companion(const char *output, const char *suffix);

// The map beside an earlier output, for the caller to delete, or NULL.
cJSON *medium_read_map(const char *output);

// Returns the file that make should watch.
const char *medium_write(const char *output, const char *layout, const tm_demo *demo,
                         const tm_plan *plan);

#endif
