// A second process reads a pipe to which nothing is written, and so learns of our end.
#include "os/sweeper.h"

#include "os/clock.h"
#include "os/folder.h"
#include "os/posix/extensions.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct tm_sweeper {
    pid_t id;
    int lifeline;
};

static void sweep(int lifeline, const char *folder)
{
    setsid(); // out of reach of what kills our whole group
    dup2(lifeline, STDIN_FILENO);
    tm_posix_close_from(STDIN_FILENO + 1);
    char nothing;
    while (read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR)
        continue;
    tm_sleep(TM_SWEEPER_GRACE_SECONDS);
    tm_folder_remove(folder);
}

tm_sweeper *tm_sweeper_start(const char *folder, tm_error *error)
{
    tm_sweeper *sweeper = malloc(sizeof *sweeper);
    int ends[2];
    if (sweeper && pipe(ends) == 0) {
        *sweeper = (tm_sweeper){fork(), ends[1]};
        if (sweeper->id == 0) {
            sweep(ends[0], folder);
            _exit(EXIT_SUCCESS);
        }
        close(ends[0]);
        if (sweeper->id > 0)
            return sweeper;
        close(ends[1]);
    }
    tm_error_set(error, "no process can be started: %s", strerror(errno));
    free(sweeper);
    return NULL;
}

void tm_sweeper_cancel(tm_sweeper *sweeper)
{
    if (!sweeper)
        return;
    kill(sweeper->id, SIGKILL);
    while (waitpid(sweeper->id, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(sweeper->lifeline);
    free(sweeper);
}
