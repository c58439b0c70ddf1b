#include "os/folder.h"

#include "base/path.h"
#include "base/text.h"
#include "os/native.h"
#include "os/windows/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEMPORARY_NAMES = 10000 };

bool tm_native_make_folder(const char *path)
{
    wchar_t *wide = tm_wide_path(path);
    const bool ok = wide && tm_checked(CreateDirectoryW(wide, NULL));
    free(wide);
    return ok;
}

// It ends in a slash.
static char *temporary_parent(const char *shunned)
{
    wchar_t wide[MAX_PATH + 1];
    char *parent = GetTempPathW(TM_COUNT(wide), wide) ? tm_narrow_path(wide) : NULL;
    if (parent && !strpbrk(parent, shunned))
        return parent;
    free(parent);
    char *system = GetWindowsDirectoryW(wide, TM_COUNT(wide)) ? tm_narrow_path(wide) : NULL;
    parent = system ? tm_path_inside(system, "Temp/") : NULL;
    free(system);
    return parent;
}

char *tm_folder_make_temporary(const char *prefix, const char *shunned, tm_error *error)
{
    char *parent = temporary_parent(shunned), *path = NULL;
    errno = parent ? EEXIST : ENOMEM;
    for (int attempt = 0; !path && errno == EEXIST && attempt < MAX_TEMPORARY_NAMES; attempt++) {
        path = tm_format("%s%s-%lu-%d", parent, prefix, tm_native_process_id(), attempt);
        if (path && !tm_native_make_folder(path)) {
            free(path);
            path = NULL;
        }
    }
    if (!path)
        tm_error_set(error, "no folder can be made in %s: %s", parent ? parent : "TEMP",
                     strerror(errno));
    free(parent);
    return path;
}

static HANDLE find_first(const char *pattern, WIN32_FIND_DATAW *entry)
{
    wchar_t *wide = pattern ? tm_wide_path(pattern) : NULL;
    HANDLE search = wide ? FindFirstFileW(wide, entry) : INVALID_HANDLE_VALUE;
    const bool ok = tm_checked(search != INVALID_HANDLE_VALUE);
    free(wide);
    return ok ? search : NULL;
}

// Folders of a cloud drive are reparse points too, but do not stand for another name.
static bool is_link(const WIN32_FIND_DATAW *entry)
{
    return entry->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(entry->dwReserved0);
}

bool tm_native_is_link(const char *path)
{
    WIN32_FIND_DATAW entry = {0};
    HANDLE search = find_first(path, &entry);
    return search && FindClose(search) && is_link(&entry);
}

bool tm_native_list(const char *path, void (*take)(void *context, const char *name, bool is_folder),
                    void *context)
{
    char *pattern = tm_path_inside(path, "*");
    WIN32_FIND_DATAW entry = {0};
    HANDLE search = find_first(pattern, &entry);
    free(pattern);
    if (!search)
        return false;
    bool ok;
    do {
        char *name = tm_narrow(entry.cFileName);
        if ((ok = name))
            take(context, name,
                 entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY && !is_link(&entry));
        free(name);
    } while (ok && FindNextFileW(search, &entry));
    FindClose(search);
    return ok;
}
