// What the files of this folder share. Trackmill's text is UTF-8, and that of Windows is UTF-16.
#ifndef TM_OS_WINDOWS_SYSTEM_H
#define TM_OS_WINDOWS_SYSTEM_H

#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

// These return text for the caller to free, or NULL.
wchar_t *tm_wide(const char *text);
char *tm_narrow(const wchar_t *text);

// Absolute, and in the form that may be longer than MAX_PATH if it needs to be.
wchar_t *tm_wide_path(const char *path);

// With slashes, and without the mark of that form.
char *tm_narrow_path(const wchar_t *path);

// Returns `ok`. If that is false, errno gets the cause of the last call's failure.
bool tm_checked(BOOL ok);

// The path of this program's file, or NULL.
char *tm_own_path(void);

static inline HANDLE tm_handle(intptr_t number)
{
    return (HANDLE)number; // NOLINT(performance-no-int-to-ptr)
}

static inline HANDLE tm_handle_of(FILE *stream)
{
    return tm_handle(_get_osfhandle(_fileno(stream)));
}

#endif
