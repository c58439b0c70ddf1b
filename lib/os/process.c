#include "os/process.h"

#include "os/clock.h"
#include "os/file.h"
#include "os/native.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const double stop_patience_seconds = 5, pause_seconds = 0.005;

bool tm_process_start(tm_command command, tm_process *process, tm_error *error)
{
    *process = (tm_process){.needs_notice = command.needs_notice};
    const char *name = command.arguments[0];
    char *path = tm_native_search_path(name);
    if (!path)
        return TM_FAIL(error, "%s is not installed; install its package", name);
    const bool ok = tm_native_spawn(path, command, process) ||
                    TM_FAIL(error, "%s cannot be started: %s", name, strerror(errno));
    free(path);
    return ok;
}

void tm_process_stop(tm_process *process)
{
    if (process->handle)
        tm_native_ask_to_end(process);
    const double deadline = tm_wall_seconds() + stop_patience_seconds;
    while (!tm_process_has_ended(process)) {
        if (tm_wall_seconds() > deadline)
            tm_native_kill(process);
        tm_sleep(pause_seconds);
    }
}

char *tm_find_program(const char *name)
{
    char *path = tm_native_search_path(name);
    char *real = path ? tm_file_real_path(path) : NULL;
    free(path);
    return real;
}
