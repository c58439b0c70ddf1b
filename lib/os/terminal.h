// Whether a person can see what the program shows.
#ifndef TM_OS_TERMINAL_H
#define TM_OS_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

bool tm_is_terminal(FILE *stream);

// Writes UTF-8 text, which may hold a terminal's escapes, to standard error in one piece.
void tm_terminal_say(const char *text);

bool tm_can_open_windows(void);

#endif
