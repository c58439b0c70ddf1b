#include "os/folder.h"

#include "base/text.h"
#include "os/native.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool tm_native_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool tm_native_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

char *tm_folder_make_temporary(const char *prefix, const char *shunned, tm_error *error)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || parent[0] != '/' || strpbrk(parent, shunned))
        parent = "/tmp";
    char *path = tm_format("%s/%s-XXXXXX", parent, prefix);
    if (path && mkdtemp(path))
        return path;
    tm_error_set(error, "no folder can be made in %s: %s", parent, strerror(errno));
    free(path);
    return NULL;
}

bool tm_native_list(const char *path, void (*take)(void *context, const char *name, bool is_folder),
                    void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        take(context, entry->d_name,
             fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
                 S_ISDIR(status.st_mode));
    }
    closedir(folder);
    return true;
}
