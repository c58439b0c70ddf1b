// A name in a folder that stops the thread which tries to write a file of that name.
#ifndef TM_OS_GATE_H
#define TM_OS_GATE_H

typedef struct tm_gate tm_gate;

// NULL on a system that has no such thing, or on failure. The others accept NULL.
tm_gate *tm_gate_make(const char *path);

// Lets the thread go on, and discards what it writes. Call it until the thread is past.
void tm_gate_let_through(tm_gate *gate);

// The name stays in the folder.
void tm_gate_free(tm_gate *gate);

#endif
