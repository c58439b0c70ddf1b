// A gate is a named pipe that nobody reads yet.
#include "os/gate.h"

#include "base/text.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PAUSE_MILLISECONDS = 5 };

struct tm_gate {
    char *path;
    int reader;
};

tm_gate *tm_gate_make(const char *path)
{
    tm_gate *gate = malloc(sizeof *gate);
    if (gate)
        *gate = (tm_gate){tm_text_copy(path), -1};
    if (gate && gate->path && mkfifo(path, S_IRUSR | S_IWUSR) == 0)
        return gate;
    tm_gate_free(gate);
    return NULL;
}

void tm_gate_let_through(tm_gate *gate)
{
    if (gate && gate->reader < 0)
        gate->reader = open(gate->path, O_RDONLY | O_NONBLOCK);
    if (!gate || gate->reader < 0)
        return;
    char block[65536];
    do
        poll(&(struct pollfd){gate->reader, POLLIN, 0}, 1, PAUSE_MILLISECONDS);
    while (read(gate->reader, block, sizeof block) > 0);
}

void tm_gate_free(tm_gate *gate)
{
    if (!gate)
        return;
    if (gate->reader >= 0)
        close(gate->reader);
    free(gate->path);
    free(gate);
}
