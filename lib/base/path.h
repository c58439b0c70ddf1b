// File names. A returned `char *` is the caller's to free, and NULL when out of memory.
#ifndef TM_BASE_PATH_H
#define TM_BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

// On Windows a path may begin with a drive, and a backslash is as good as a slash.
#ifdef _WIN32
#define TM_PATHS_HAVE_DRIVES true
#else
#define TM_PATHS_HAVE_DRIVES false
#endif

bool tm_path_is_separator(char letter);
bool tm_path_is_absolute(const char *path);

// What follows the last separator.
const char *tm_path_name(const char *path);

// Without the separators at its end.
char *tm_path_trimmed(const char *path);
char *tm_path_inside(const char *folder, const char *name);

// What follows the name's last dot, or "".
const char *tm_path_extension(const char *path);

// Whether that is in the NULL-ended list, in any letter case.
bool tm_path_has_extension(const char *path, const char *const *extensions);
#define TM_HAS_EXTENSION(path, ...)                                                                \
    tm_path_has_extension(path, (const char *const[]){__VA_ARGS__, NULL})

// `path` with `suffix` (".iff", say) in place of its dot and extension.
char *tm_path_with_suffix(const char *path, const char *suffix);

// `name` as seen from the folder that holds `path`. An absolute name stays as it is.
char *tm_path_beside(const char *path, const char *name);

// The same for a name that a user has typed into the file at `path`, perhaps with backslashes.
char *tm_path_named_in(const char *path, const char *name);

// The way from one folder to another, ending in a slash unless it is empty. Both are absolute, and
// have no links, dots or backslashes. The way to another drive is absolute.
char *tm_path_between(const char *from, const char *to);

#endif
