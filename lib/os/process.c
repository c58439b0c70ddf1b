#include "os/process.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NO_OUTPUT = -1 };
static const double stop_patience_seconds = 5, stop_pause_seconds = 0.005;

static char *search_path(const char *name)
{
    if (strchr(name, '/'))
        return access(name, X_OK) == 0 ? tm_text_copy(name) : NULL;
    for (const char *folder = getenv("PATH"); folder && *folder;) {
        const size_t length = strcspn(folder, ":");
        char *path = tm_format("%.*s/%s", (int)length, folder, name);
        if (path && access(path, X_OK) == 0 && !tm_file_is_folder(path))
            return path;
        free(path);
        folder += length + (folder[length] == ':');
    }
    return NULL;
}

// Another thread may have held any lock at the fork, so this makes only system calls.
static void become(const char *path, tm_command command, int output, pid_t parent)
{
    signal(SIGTERM, SIG_DFL);
    // The signal would not come if the parent had ended before it was asked for.
    prctl(PR_SET_PDEATHSIG, command.needs_notice ? SIGTERM : SIGKILL);
    if (getppid() != parent)
        return;
    const int nothing = open("/dev/null", O_RDWR);
    const int console = command.console ? (int)tm_console_far_end(command.console) : nothing;
    dup2(output == NO_OUTPUT ? console : output, STDOUT_FILENO);
    dup2(console, STDIN_FILENO);
    if (!command.shows_errors)
        dup2(nothing, STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    execve(path, (char *const *)command.arguments,
           command.environment ? (char *const *)command.environment : environ);
}

static bool spawn(tm_command command, int output, tm_process *process, tm_error *error)
{
    *process = (tm_process){0};
    const char *name = command.arguments[0];
    char *path = search_path(name);
    if (!path)
        return TM_FAIL(error, "%s is not installed; install its package", name);
    const pid_t parent = getpid(), id = fork();
    if (id == 0) {
        become(path, command, output, parent);
        _exit(EXIT_FAILURE);
    }
    const bool ok = id > 0 || TM_FAIL(error, "%s cannot be started: %s", name, strerror(errno));
    process->handle = ok ? id : 0;
    free(path);
    return ok;
}

bool tm_process_start(tm_command command, tm_process *process, tm_error *error)
{
    return spawn(command, NO_OUTPUT, process, error);
}

static bool read_line(int descriptor, double patience_seconds, char *line, size_t size)
{
    for (char *at = line; at < line + size; at++) {
        if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, (int)(patience_seconds * 1000)) <= 0 ||
            read(descriptor, at, 1) != 1)
            break;
        if (*at == '\n') {
            *at = '\0';
            return true;
        }
    }
    return false;
}

bool tm_process_start_server(tm_command command, double patience_seconds, char *line, size_t size,
                             tm_process *process, tm_error *error)
{
    *process = (tm_process){0};
    int ends[2];
    if (pipe(ends) != 0)
        return TM_FAIL(error, "no pipe can be made");
    const bool started = spawn(command, ends[1], process, error);
    close(ends[1]);
    const bool ok = started && (read_line(ends[0], patience_seconds, line, size) ||
                                TM_FAIL(error, "%s did not start", command.arguments[0]));
    close(ends[0]);
    if (!ok)
        tm_process_stop(process);
    return ok;
}

bool tm_process_has_ended(tm_process *process)
{
    int status = 0;
    if (process->handle && waitpid((pid_t)process->handle, &status, WNOHANG) != 0)
        *process = (tm_process){.has_failed = status != 0};
    return !process->handle;
}

void tm_process_stop(tm_process *process)
{
    if (process->handle)
        kill((pid_t)process->handle, SIGTERM);
    const double deadline = tm_wall_seconds() + stop_patience_seconds;
    while (!tm_process_has_ended(process)) {
        if (tm_wall_seconds() > deadline)
            kill((pid_t)process->handle, SIGKILL);
        tm_sleep(stop_pause_seconds);
    }
}

double tm_process_cpu_seconds(const tm_process *process)
{
    clockid_t clock;
    struct timespec used = {0};
    if (process->handle && clock_getcpuclockid((pid_t)process->handle, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

bool tm_process_run_copy(bool *is_copy, tm_error *error)
{
    const pid_t copy = fork();
    if (copy < 0)
        return TM_FAIL(error, "cannot start a run: %s", strerror(errno));
    *is_copy = copy == 0;
    if (!*is_copy)
        waitpid(copy, NULL, 0);
    return true;
}

char *tm_find_program(const char *name)
{
    char *path = search_path(name);
    char *real = path ? realpath(path, NULL) : NULL;
    free(path);
    return real;
}
