#include "amiga-convert/watch.h"

#include "common/messages.h"
#include "os/process.h"
#include "os/watch.h"

void cli_watch(const char *const *paths, size_t count)
{
    for (tm_watch watch = tm_watch_start(paths, count);; tm_watch_wait(&watch)) {
        bool is_copy = false;
        tm_error error;
        cli_check(tm_process_run_copy("again", &is_copy, &error), NULL, &error);
        if (is_copy)
            return;
    }
}
