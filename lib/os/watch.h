// Waiting for files to be saved.
#ifndef TM_OS_WATCH_H
#define TM_OS_WATCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *const *paths;
    size_t count;
    uint64_t state, seen;
    int unsettled_polls;
} tm_watch;

// NULL paths are skipped. A folder stands for all files below it whose names begin with no dot. The
// list must outlive the watch.
tm_watch tm_watch_start(const char *const *paths, size_t count);

#define TM_WATCH_PAUSE_SECONDS 0.1

// Whether a file has been saved since the start, or since this last said so. Call it after each
// pause.
bool tm_watch_poll(tm_watch *watch);

// Returns once that is true.
void tm_watch_wait(tm_watch *watch);

#endif
