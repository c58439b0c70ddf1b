// Whole files in and out. The path "-" is standard input or output.
#ifndef TM_OS_FILE_H
#define TM_OS_FILE_H

#include "base/buffer.h"

#define TM_MEGABYTE ((size_t)1024 * 1024)

// Appends the file to `contents`. One larger than `limit` bytes is refused without being read.
bool tm_file_read(const char *path, size_t limit, tm_buffer *contents, tm_error *error);

// Contents that are too long to hold. Each call of `next` fills the empty buffer with the next
// piece, or leaves it empty at the end.
typedef struct {
    void (*next)(void *context, tm_buffer *piece);
    void *context;
} tm_pieces;

typedef struct {
    const char *path;
    tm_bytes contents;
    tm_pieces rest; // follows the contents, if it is set
} tm_file;

// Writes all the files or, on failure, leaves every old one as it was. Pipes and devices are
// written directly, and links are followed. The error names the file.
bool tm_files_write(const tm_file *files, size_t count, tm_error *error);

// True for a pipe, a device or an open descriptor, which can have no other file beside it.
bool tm_file_is_stream(const char *path);
bool tm_file_is_folder(const char *path);
bool tm_file_exists(const char *path);
bool tm_file_is_readable(const char *path);

// 0 if there is no such file.
uint64_t tm_file_size(const char *path);

// The absolute path without links or backslashes between its folders, for the caller to free. NULL
// if nothing is there.
char *tm_file_real_path(const char *path);

// A name of that file that any program can open, for the caller to free. Many on Windows take only
// the letters of one code page, so a path with others gives its short form, if it has one.
char *tm_file_plain_path(const char *path);

// Makes `path` another name of `target`, which must exist; or, where Windows allows no link, a
// copy. The error names the target.
bool tm_file_link(const char *path, const char *target, tm_error *error);
bool tm_file_remove(const char *path);

// Where a path leads: to a file, or to a name in a folder if nothing is there yet.
typedef struct {
    bool is_stream;
    uint64_t volume, number;
    const char *name; // points into the path
} tm_file_place;

tm_file_place tm_file_place_of(const char *path);

// The same, but a stream that was redirected from a file leads to that file.
tm_file_place tm_file_place_of_input(const char *path);

// A stream is never the same as another, since writing to it replaces nothing.
bool tm_file_same_place(tm_file_place a, tm_file_place b);

#endif
