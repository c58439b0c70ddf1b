#include "os/console.h"

#include "os/clock.h"
#include "os/native.h"
#include "os/windows/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { PIPE_BYTES = 65536 };
static const double pause_seconds = 0.001;

typedef struct {
    HANDLE reader, writer;
} pipe_ends;

struct tm_console {
    pipe_ends input, output; // of the other program
};

static bool open_pipe(pipe_ends *ends)
{
    return tm_checked(CreatePipe(&ends->reader, &ends->writer, NULL, PIPE_BYTES));
}

static void close_end(HANDLE *end)
{
    if (*end)
        CloseHandle(*end);
    *end = NULL;
}

// Else each pause, and so each answer, takes 16 ms. Linking its DLL would slow every command's
// start.
static void sharpen_clock(void)
{
    HMODULE library = LoadLibraryExW(L"winmm.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    FARPROC found = library ? GetProcAddress(library, "timeBeginPeriod") : NULL;
    UINT(WINAPI * begin_period)(UINT milliseconds);
    memcpy(&begin_period, &found, sizeof found);
    if (begin_period)
        begin_period(1);
}

tm_console *tm_console_open(tm_error *error)
{
    sharpen_clock();
    tm_console *console = calloc(1, sizeof *console);
    if (console && open_pipe(&console->input) && open_pipe(&console->output))
        return console;
    tm_error_set(error, "no pipe can be made: %s", strerror(errno));
    tm_console_close(console);
    return NULL;
}

void tm_console_close(tm_console *console)
{
    if (!console)
        return;
    close_end(&console->input.reader);
    close_end(&console->input.writer);
    close_end(&console->output.reader);
    close_end(&console->output.writer);
    free(console);
}

tm_native_ends tm_native_far_ends(const tm_console *console)
{
    return (tm_native_ends){(intptr_t)console->input.reader, (intptr_t)console->output.writer};
}

// A nameless pipe cannot be waited for with a time limit.
bool tm_console_receive(tm_console *console, double patience_seconds, tm_buffer *text)
{
    const double deadline = tm_wall_seconds() + patience_seconds;
    DWORD size = 0;
    while (PeekNamedPipe(console->output.reader, NULL, 0, NULL, &size, NULL) && !size &&
           tm_wall_seconds() < deadline)
        tm_sleep(pause_seconds);
    char piece[8192];
    if (!size || !ReadFile(console->output.reader, piece, sizeof piece, &size, NULL))
        return false;
    // Programs end their lines in CR LF here.
    for (DWORD i = 0; i < size; i++)
        if (piece[i] != '\r')
            tm_put8(text, (uint8_t)piece[i]);
    tm_put_text(text, "%s", "");
    return true;
}

bool tm_console_send(tm_console *console, const char *text)
{
    DWORD size;
    return console->input.writer &&
           WriteFile(console->input.writer, text, (DWORD)strlen(text), &size, NULL) &&
           size == strlen(text);
}

void tm_console_end_input(tm_console *console)
{
    close_end(&console->input.writer);
}
