#include "os/console.h"

#include "os/native.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

// Unlike pipes, a pair of sockets raises no signal once the other program has ended.
struct tm_console {
    int ends[2];
};

tm_console *tm_console_open(tm_error *error)
{
    tm_console *console = malloc(sizeof *console);
    if (console && socketpair(AF_UNIX, SOCK_STREAM, 0, console->ends) == 0)
        return console;
    tm_error_set(error, "no pipe can be made: %s", strerror(errno));
    free(console);
    return NULL;
}

void tm_console_close(tm_console *console)
{
    for (int i = 0; console && i < 2; i++)
        close(console->ends[i]);
    free(console);
}

tm_native_ends tm_native_far_ends(const tm_console *console)
{
    return (tm_native_ends){console->ends[1], console->ends[1]};
}

bool tm_console_receive(tm_console *console, double patience_seconds, tm_buffer *text)
{
    char piece[8192];
    const int milliseconds = (int)(TM_MAX(patience_seconds, 0) * 1000) + 1;
    if (poll(&(struct pollfd){console->ends[0], POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    const ssize_t size = read(console->ends[0], piece, sizeof piece);
    if (size > 0)
        tm_put_text(text, "%.*s", (int)size, piece);
    return size > 0;
}

bool tm_console_send(tm_console *console, const char *text)
{
    return send(console->ends[0], text, strlen(text), MSG_NOSIGNAL) == (ssize_t)strlen(text);
}

void tm_console_end_input(tm_console *console)
{
    shutdown(console->ends[0], SHUT_WR);
}
