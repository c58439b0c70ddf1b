#include "os/process.h"

#include "base/text.h"
#include "os/native.h"
#include "os/posix/extensions.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

unsigned long tm_native_process_id(void)
{
    return (unsigned long)getpid();
}

char *tm_environment_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? tm_text_copy(value) : NULL;
}

char **tm_native_expand(char **operands)
{
    return operands;
}

char *tm_native_search_path(const char *name)
{
    if (strchr(name, '/'))
        return access(name, X_OK) == 0 ? tm_text_copy(name) : NULL;
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        const size_t length = strcspn(folder, ":");
        char *path = tm_format("%.*s/%s", (int)length, folder, name);
        if (path && access(path, X_OK) == 0 && tm_native_is(path, TM_NATIVE_FILE))
            return path;
        free(path);
        folder += length + (folder[length] == ':');
    }
    return NULL;
}

// Another thread may have held any lock at the fork, so this makes only system calls.
static void become(const char *path, tm_command command, pid_t parent)
{
    signal(SIGTERM, SIG_DFL);
    // The signal would not come if the parent had ended before it was asked for.
    tm_posix_end_with(parent, command.needs_notice ? SIGTERM : SIGKILL);
    if (getppid() != parent || (command.folder && chdir(command.folder) != 0))
        return;
    const int nothing = open("/dev/null", O_RDWR);
    const tm_native_ends ends =
        command.console ? tm_native_far_ends(command.console) : (tm_native_ends){nothing, nothing};
    dup2((int)ends.output, STDOUT_FILENO);
    dup2((int)ends.input, STDIN_FILENO);
    if (!command.shows_errors)
        dup2(command.talks_on_errors ? (int)ends.output : nothing, STDERR_FILENO);
    tm_posix_close_from(STDERR_FILENO + 1);
    execve(path, (char *const *)command.arguments,
           command.environment ? (char *const *)command.environment : environ);
}

bool tm_native_spawn(const char *path, tm_command command, tm_process *process)
{
    const pid_t parent = getpid(), id = fork();
    if (id == 0) {
        become(path, command, parent);
        _exit(EXIT_FAILURE);
    }
    process->handle = id > 0 ? id : 0;
    return id > 0;
}

bool tm_process_has_ended(tm_process *process)
{
    int status = 0;
    if (process->handle && waitpid((pid_t)process->handle, &status, WNOHANG) != 0)
        *process = (tm_process){.has_failed = status != 0};
    return !process->handle;
}

void tm_native_ask_to_end(const tm_process *process)
{
    kill((pid_t)process->handle, SIGTERM);
}

void tm_native_kill(const tm_process *process)
{
    kill((pid_t)process->handle, SIGKILL);
}

bool tm_process_run_copy(__attribute__((unused)) const char *note, bool *is_copy, tm_error *error)
{
    const pid_t copy = fork();
    if (copy < 0)
        return TM_FAIL(error, "cannot start a run: %s", strerror(errno));
    *is_copy = copy == 0;
    if (!*is_copy)
        waitpid(copy, NULL, 0);
    return true;
}

const char *tm_process_note(void)
{
    return NULL;
}
