// This program is started again under another name. It reads a pipe to which nothing is written,
// and so learns of our end.
#include "os/sweeper.h"

#include "os/clock.h"
#include "os/folder.h"
#include "os/windows/launch.h"
#include "os/windows/sweep.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// No file can have this name.
#define SWEEPER_NAME "<sweeper>"

struct tm_sweeper {
    HANDLE process, lifeline;
};

bool tm_sweep_if_asked(int argc, char **argv)
{
    if (argc != 2 || strcmp(argv[0], SWEEPER_NAME) != 0)
        return false;
    getchar();
    tm_sleep(TM_SWEEPER_GRACE_SECONDS);
    tm_folder_remove(argv[1]);
    return true;
}

static HANDLE launch_sweeper(const char *folder, HANDLE input)
{
    char *path = tm_own_path();
    wchar_t *line = tm_command_line((const char *const[]){SWEEPER_NAME, folder, NULL});
    tm_launch launch = {path, line, .streams = {input},
                        DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB, .outlives_us = true};
    HANDLE process = path ? tm_launch_program(launch) : NULL;
    launch.flags = DETACHED_PROCESS; // the job that we are in may let nothing leave
    if (path && !process)
        process = tm_launch_program(launch);
    free(path);
    free(line);
    return process;
}

tm_sweeper *tm_sweeper_start(const char *folder, tm_error *error)
{
    tm_sweeper *sweeper = malloc(sizeof *sweeper);
    HANDLE input;
    if (sweeper && tm_checked(CreatePipe(&input, &sweeper->lifeline, NULL, 0))) {
        sweeper->process = launch_sweeper(folder, input);
        CloseHandle(input);
        if (sweeper->process)
            return sweeper;
        CloseHandle(sweeper->lifeline);
    }
    tm_error_set(error, "no process can be started: %s", strerror(errno));
    free(sweeper);
    return NULL;
}

void tm_sweeper_cancel(tm_sweeper *sweeper)
{
    if (!sweeper)
        return;
    TerminateProcess(sweeper->process, EXIT_SUCCESS);
    WaitForSingleObject(sweeper->process, INFINITE);
    CloseHandle(sweeper->process);
    CloseHandle(sweeper->lifeline);
    free(sweeper);
}
