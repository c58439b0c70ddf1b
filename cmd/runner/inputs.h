// The files from which a demo is built, and which of them have been saved since a moment.
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "os/watch.h"
#include "show/layout.h"

// Start it as {0}.
typedef struct {
    tm_layout layout;   // without items if it has a mistake
    const char **paths; // the layout's own, and then two for each item; some are NULL
    uint64_t *states;
    size_t count;
    tm_watch watch; // of them all
} demo_inputs;

// Takes the files as they are now.
void inputs_note(demo_inputs *inputs, const char *layout);

// The part at which a change of the files shows: `current` if that is one of several. NULL if none
// has changed. The name lasts until the next inputs_note.
const char *inputs_changed_part(const demo_inputs *inputs, const char *current);

#endif
