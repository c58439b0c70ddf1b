// The one way in which this folder starts a program.
#ifndef TM_OS_WINDOWS_LAUNCH_H
#define TM_OS_WINDOWS_LAUNCH_H

#include "os/windows/system.h"

enum { TM_STANDARD_STREAMS = 3 };

typedef struct {
    const char *path;
    const wchar_t *line;
    const char *const *environment;      // or NULL for ours
    HANDLE streams[TM_STANDARD_STREAMS]; // NULL leads nowhere. It gets no other handle.
    DWORD flags;                         // of CreateProcess
    const char *folder;                  // to work in, or NULL for ours
    bool outlives_us;
} tm_launch;

// The new process, or NULL with the cause in errno.
HANDLE tm_launch_program(tm_launch launch);

// A line that the program's C library splits into these arguments again, for the caller to free.
wchar_t *tm_command_line(const char *const *arguments);

#endif
