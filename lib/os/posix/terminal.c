#include "os/terminal.h"

#include <stdlib.h>
#include <unistd.h>

bool tm_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

void tm_terminal_say(const char *text)
{
    fputs(text, stderr);
}

bool tm_can_open_windows(void)
{
#ifdef __APPLE__
    return true;
#else
    return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY");
#endif
}
