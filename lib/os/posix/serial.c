// The line is a pseudo-terminal.
#include "os/serial.h"

#include "base/text.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

struct tm_serial_line {
    int ours;
    int theirs; // held open, so that the line keeps its mode until the other program has it
    char *port;
};

static bool connect_ends(tm_serial_line *line)
{
    line->ours = posix_openpt(O_RDWR | O_NOCTTY);
    if (line->ours < 0 || grantpt(line->ours) != 0 || unlockpt(line->ours) != 0)
        return false;
    char name[64];
    if (ptsname_r(line->ours, name, sizeof name) != 0 || !(line->port = tm_text_copy(name)))
        return false;
    line->theirs = open(line->port, O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios mode;
    if (line->theirs < 0 || tcgetattr(line->theirs, &mode) != 0)
        return false;
    mode.c_iflag = mode.c_oflag = mode.c_lflag = 0;
    return tcsetattr(line->theirs, TCSANOW, &mode) == 0;
}

tm_serial_line *tm_serial_open(tm_error *error)
{
    tm_serial_line *line = malloc(sizeof *line);
    if (line)
        *line = (tm_serial_line){-1, -1, NULL};
    if (line && connect_ends(line))
        return line;
    tm_error_set(error, "no pseudo-terminal is free for the serial port");
    tm_serial_close(line);
    return NULL;
}

void tm_serial_close(tm_serial_line *line)
{
    if (!line)
        return;
    if (line->ours >= 0)
        close(line->ours);
    if (line->theirs >= 0)
        close(line->theirs);
    free(line->port);
    free(line);
}

const char *tm_serial_port(const tm_serial_line *line)
{
    return line->port;
}

void tm_serial_receive(tm_serial_line *line, tm_buffer *bytes)
{
    uint8_t block[4096];
    while (poll(&(struct pollfd){line->ours, POLLIN, 0}, 1, 0) > 0) {
        const ssize_t count = read(line->ours, block, sizeof block);
        if (count <= 0)
            break;
        tm_put(bytes, block, (size_t)count);
    }
}

bool tm_serial_send(tm_serial_line *line, uint8_t byte)
{
    return write(line->ours, &byte, 1) == 1;
}
