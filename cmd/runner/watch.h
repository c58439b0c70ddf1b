// --watch: builds the demo from a part on whenever one of its files is saved, and plays that.
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "emulator/emulator.h"

typedef struct {
    const char *command; // as the runner was started, so that adf-build is found beside it
    const char *input;   // for messages
    const char *demo;    // the whole one
    const char *from;    // the part at which every play begins, or NULL
    const char *goal;    // for make, or NULL
    tm_emulator_options emulator;
    tm_subject *subject;
    const char *(*read_subject)(const char *path); // fills that in
} watch_options;

// With a window, ends the command when that is closed. Headless, it returns in a new process for
// each build, with that as the subject.
void watch_demo(watch_options given);

#endif
