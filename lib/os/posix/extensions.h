// What POSIX leaves out, and Linux and macOS each do in their own way. Both functions make only
// system calls, so they may follow a fork.
#ifndef TM_OS_POSIX_EXTENSIONS_H
#define TM_OS_POSIX_EXTENSIONS_H

#include <sys/types.h>

#ifdef __APPLE__
extern char **environ;
#endif

// Closes this descriptor and all above it.
void tm_posix_close_from(int lowest);

// This process, and any program that it becomes, gets the signal when its parent ends.
void tm_posix_end_with(pid_t parent, int signal_number);

#endif
