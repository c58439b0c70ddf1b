// What each system's folder supplies to the files that all systems share. Only lib/os includes it.
// A failure leaves its cause in errno.
#ifndef TM_OS_NATIVE_H
#define TM_OS_NATIVE_H

#include "os/process.h"

#include <stdio.h>

// Files

typedef enum { TM_NATIVE_FILE, TM_NATIVE_FOLDER, TM_NATIVE_DEVICE } tm_native_kind;

typedef struct {
    tm_native_kind kind;
    uint64_t volume, number; // together they tell one file from all others
    uint64_t size, changed;  // the time is in the system's own unit
} tm_native_status;

// Follows links.
bool tm_native_status_of(const char *path, tm_native_status *status);
bool tm_native_status_of_stream(FILE *stream, tm_native_status *status);

// That part of the status, which may be had sooner.
bool tm_native_kind_of(const char *path, tm_native_kind *kind);

static inline bool tm_native_is(const char *path, tm_native_kind kind)
{
    tm_native_kind found;
    return tm_native_kind_of(path, &found) && found == kind;
}

// Whether the name alone shows it to be a device or an open descriptor.
bool tm_native_names_stream(const char *path);
bool tm_native_same_name(const char *a, const char *b);

FILE *tm_native_open(const char *path);
FILE *tm_native_open_device(const char *path);

// Leaves nothing in the stream's buffer.
bool tm_native_write(FILE *stream, tm_bytes bytes);

// Makes a file that is to be renamed to `destination`. Fails with EEXIST if `path` is taken.
FILE *tm_native_create(const char *path, const char *destination);

// Where the bytes belong, for the caller to free: the end of any chain of links. NULL if there is
// a file that may not be replaced.
char *tm_native_destination(const char *path);
bool tm_native_replace(const char *path, const char *destination);
bool tm_native_link(const char *path, const char *absolute_target);

// Folders

bool tm_native_make_folder(const char *path);
bool tm_native_is_link(const char *path);

// Calls `take` for each entry, in any order. A link to a folder is not a folder.
bool tm_native_list(const char *path, void (*take)(void *context, const char *name, bool is_folder),
                    void *context);

// Processes

unsigned long tm_native_process_id(void);

// The program's path, for the caller to free, or NULL.
char *tm_native_search_path(const char *name);
bool tm_native_spawn(const char *path, tm_command command, tm_process *process);
void tm_native_ask_to_end(const tm_process *process);
void tm_native_kill(const tm_process *process);

// The handles that a program gets as its standard input and output.
typedef struct {
    intptr_t input, output;
} tm_native_ends;

tm_native_ends tm_native_far_ends(const tm_console *console);

// The operands, with what the system's shell leaves undone. They last until the program ends.
char **tm_native_expand(char **operands);

// Interrupts

// Requests to end wait until `work` has returned. A thread that it starts never takes them.
void tm_native_uninterrupted(void (*work)(void *context), void *context);

// Within such work: whether a request is waiting.
bool tm_native_interrupt_waits(void);

#endif
