#include "os/file.h"

#include "base/path.h"
#include "os/native.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MAX_LINKS = 16 };

static bool take_status(int result, const struct stat *found, tm_native_status *status)
{
    if (result != 0)
        return false;
    *status = (tm_native_status){S_ISREG(found->st_mode)   ? TM_NATIVE_FILE
                                 : S_ISDIR(found->st_mode) ? TM_NATIVE_FOLDER
                                                           : TM_NATIVE_DEVICE,
                                 (uint64_t)found->st_dev, found->st_ino, (uint64_t)found->st_size,
                                 (uint64_t)found->st_mtim.tv_sec * 1000000000 +
                                     (uint64_t)found->st_mtim.tv_nsec};
    return true;
}

bool tm_native_status_of(const char *path, tm_native_status *status)
{
    struct stat found;
    return take_status(stat(path, &found), &found, status);
}

bool tm_native_kind_of(const char *path, tm_native_kind *kind)
{
    tm_native_status status = {0};
    const bool ok = tm_native_status_of(path, &status);
    *kind = status.kind;
    return ok;
}

bool tm_native_status_of_stream(FILE *stream, tm_native_status *status)
{
    struct stat found;
    return take_status(fstat(fileno(stream), &found), &found, status);
}

bool tm_native_names_stream(const char *path)
{
    static const char *const descriptors[] = {"/dev/std", "/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < TM_COUNT(descriptors); i++)
        if (strncmp(path, descriptors[i], strlen(descriptors[i])) == 0)
            return true;
    return false;
}

bool tm_native_same_name(const char *a, const char *b)
{
#ifdef __APPLE__
    return strcasecmp(a, b) == 0; // as its disks come formatted
#else
    return strcmp(a, b) == 0;
#endif
}

FILE *tm_native_open(const char *path)
{
    return fopen(path, "rb");
}

FILE *tm_native_open_device(const char *path)
{
    const int descriptor = open(path, O_WRONLY | O_APPEND);
    return descriptor < 0 ? NULL : fdopen(descriptor, "wb");
}

bool tm_native_write(FILE *stream, tm_bytes bytes)
{
    return (bytes.size == 0 || fwrite(bytes.data, bytes.size, 1, stream)) && fflush(stream) == 0;
}

FILE *tm_native_create(const char *path, const char *destination)
{
    FILE *stream = fopen(path, "wbx");
    struct stat old;
    if (stream && stat(destination, &old) == 0)
        fchmod(fileno(stream), old.st_mode & 0777);
    return stream;
}

// There need be nothing at the chain's end yet.
char *tm_native_destination(const char *path)
{
    char *place = strdup(path);
    for (int links = 0; place && links < MAX_LINKS; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(place, target, sizeof target - 1);
        if (length < 0)
            break;
        target[length] = '\0';
        char *next = tm_path_beside(place, target);
        free(place);
        place = next;
    }
    if (!place || access(place, W_OK) == 0 || errno == ENOENT)
        return place;
    free(place);
    return NULL;
}

bool tm_native_replace(const char *path, const char *destination)
{
    return rename(path, destination) == 0;
}

bool tm_native_link(const char *path, const char *absolute_target)
{
    return symlink(absolute_target, path) == 0;
}

bool tm_file_is_readable(const char *path)
{
    return access(path, R_OK) == 0;
}

char *tm_file_real_path(const char *path)
{
    return realpath(path, NULL);
}

char *tm_file_plain_path(const char *path)
{
    return strdup(path);
}

bool tm_file_remove(const char *path)
{
    return remove(path) == 0;
}
