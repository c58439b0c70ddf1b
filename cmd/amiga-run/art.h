// A picture or a tune in place of a demo: it gets a layout and a disk in a temporary folder.
#ifndef CLI_ART_H
#define CLI_ART_H

#include "base/bytes.h"

#include <stdbool.h>

// True for a damaged picture or module too, so that it gets their messages.
bool art_is(tm_bytes file);

// Returns the demo's path. `command` is as amiga-run was started, and `model` may be negative.
const char *art_build(const char *command, const char *input, tm_bytes file, int model);

// Removes the folder now. Otherwise it goes soon after the command has ended.
void art_remove(void);

#endif
