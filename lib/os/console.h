// The standard input and output of another program, for a conversation with it.
#ifndef TM_OS_CONSOLE_H
#define TM_OS_CONSOLE_H

#include "base/buffer.h"

typedef struct tm_console tm_console;

// NULL on failure. Name it in the tm_command that starts the program.
tm_console *tm_console_open(tm_error *error);

// Accepts NULL.
void tm_console_close(tm_console *console);

// Appends what has arrived, and waits so long for something. False if nothing came.
bool tm_console_receive(tm_console *console, double patience_seconds, tm_buffer *text);
bool tm_console_send(tm_console *console, const char *text);

// The program finds the end of its input. What it writes can still be received.
void tm_console_end_input(tm_console *console);

#endif
