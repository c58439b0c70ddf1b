// Starting and ending other programs, without a shell.
#ifndef TM_OS_PROCESS_H
#define TM_OS_PROCESS_H

#include "os/console.h"

#include <stddef.h>
#include <stdint.h>

// {0} is one that has ended well.
typedef struct {
    intptr_t handle; // the system's
    bool has_failed; // once it has ended
    bool needs_notice;
} tm_process;

// Both lists end with NULL. With a NULL `environment` the program inherits ours.
typedef struct {
    const char *const *arguments, *const *environment;
    bool needs_notice; // it has files of its own to remove, so it is asked to end and not killed
    const tm_console *console; // its input and output, or NULL
    const char *folder;        // that it works in, or NULL; then name the program by its whole path
    bool shows_errors;         // its standard error is ours
    bool talks_on_errors;      // or that goes to the console too
} tm_command;

// A program whose name has no slash is looked for on PATH. Its output is discarded, and it gets
// none of our open files. It ends with us, even if we are killed; on Linux, with the thread that
// has started it. Threads may call this at once.
bool tm_process_start(tm_command command, tm_process *process, tm_error *error);

bool tm_process_has_ended(tm_process *process);

// Asks it to end, and forces it if it does not.
void tm_process_stop(tm_process *process);

double tm_process_cpu_seconds(const tm_process *process);

// Runs this program on from here in a second process, where the call returns at once with
// `*is_copy` set. In the first it returns when the second has ended. Call it before any thread
// starts. Windows starts the copy from its beginning, with the same command line.
bool tm_process_run_copy(const char *note, bool *is_copy, tm_error *error);

// In a copy that was started from its beginning, the note that says how to catch up. Else NULL.
const char *tm_process_note(void);

// Its value for the caller to free, or NULL if it is unset or empty.
char *tm_environment_variable(const char *name);

// The program's real path, for the caller to free, or NULL if it is not on PATH.
char *tm_find_program(const char *name);

#endif
