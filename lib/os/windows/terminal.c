#include "os/terminal.h"

#include "os/windows/system.h"

#include <stdlib.h>

// isatty would say yes to NUL too.
bool tm_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(tm_handle_of(stream), &mode);
}

// The console's code page and mode belong to the shell, and stay as they are.
void tm_terminal_say(const char *text)
{
    HANDLE console = tm_handle_of(stderr);
    DWORD mode, written;
    wchar_t *wide = GetConsoleMode(console, &mode) ? tm_wide(text) : NULL;
    if (!wide) {
        fputs(text, stderr);
        fflush(stderr);
        return;
    }
    SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    WriteConsoleW(console, wide, (DWORD)wcslen(wide), &written, NULL);
    SetConsoleMode(console, mode);
    free(wide);
}

bool tm_can_open_windows(void)
{
    return true;
}

static int WINAPI say_in_place_of_box(__attribute__((unused)) HWND owner, const char *text,
                                      __attribute__((unused)) const char *title,
                                      __attribute__((unused)) UINT kind)
{
    tm_terminal_say(text);
    tm_terminal_say("\n");
    return IDOK;
}

// ImageMagick's dialog would halt a build, and its DLL would double the time that a start takes.
__typeof__(MessageBoxA) *const tm_message_box __asm__("__imp_MessageBoxA") = say_in_place_of_box;
