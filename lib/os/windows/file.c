#include "os/file.h"

#include "base/text.h"
#include "os/clock.h"
#include "os/native.h"
#include "os/windows/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

// Virus scanners and picture viewers hold a file open for a moment after it has changed.
static const double busy_patience_seconds = 1, busy_pause_seconds = 0.02;

static bool waits_until(double deadline)
{
    if (tm_wall_seconds() > deadline)
        return false;
    tm_sleep(busy_pause_seconds);
    return true;
}

// NULL on failure. It opens folders too.
static HANDLE open_handle(const char *path, DWORD access, DWORD sharing, DWORD disposition)
{
    wchar_t *wide = tm_wide_path(path);
    if (!wide)
        return NULL;
    const double deadline = tm_wall_seconds() + busy_patience_seconds;
    HANDLE file;
    do
        file = CreateFileW(wide, access, sharing, NULL, disposition,
                           access & GENERIC_WRITE ? 0 : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    while (!tm_checked(file != INVALID_HANDLE_VALUE) && errno == EBUSY && waits_until(deadline));
    free(wide);
    return file == INVALID_HANDLE_VALUE ? NULL : file;
}

static FILE *open_stream(const char *path, DWORD access, DWORD disposition)
{
    HANDLE file = open_handle(path, access, SHARE_ALL, disposition);
    const int descriptor = file ? _open_osfhandle((intptr_t)file, _O_BINARY) : -1;
    return descriptor < 0 ? NULL : _fdopen(descriptor, access == GENERIC_READ ? "rb" : "wb");
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static bool take_status(HANDLE file, tm_native_status *status)
{
    *status = (tm_native_status){.kind = TM_NATIVE_DEVICE};
    if (GetFileType(file) != FILE_TYPE_DISK)
        return true;
    // ReFS has its whole numbers only in the newer form, and FAT has only the older one.
    BY_HANDLE_FILE_INFORMATION found = {0};
    FILE_ID_INFO id;
    const bool has_id = GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id);
    if (!tm_checked(GetFileInformationByHandle(file, &found) || has_id))
        return false;
    *status = (tm_native_status){
        found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? TM_NATIVE_FOLDER : TM_NATIVE_FILE,
        found.dwVolumeSerialNumber, joined(found.nFileIndexHigh, found.nFileIndexLow),
        joined(found.nFileSizeHigh, found.nFileSizeLow),
        joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime)};
    if (has_id) {
        uint64_t halves[2];
        memcpy(halves, &id.FileId, sizeof halves);
        status->volume = id.VolumeSerialNumber;
        status->number = halves[0] ^ (halves[1] << 32 | halves[1] >> 32);
    }
    return true;
}

bool tm_native_status_of(const char *path, tm_native_status *status)
{
    // Merely opening a named pipe would use it up.
    if (tm_native_names_stream(path)) {
        *status = (tm_native_status){.kind = TM_NATIVE_DEVICE};
        return true;
    }
    HANDLE file = open_handle(path, 0, SHARE_ALL, OPEN_EXISTING);
    const bool ok = file && take_status(file, status);
    if (file)
        CloseHandle(file);
    return ok;
}

// Opening is slow, and needed only for a link or for what may be a device.
bool tm_native_kind_of(const char *path, tm_native_kind *kind)
{
    wchar_t *wide = tm_native_names_stream(path) ? NULL : tm_wide_path(path);
    WIN32_FILE_ATTRIBUTE_DATA found = {0};
    const bool is_plain = wide && GetFileAttributesExW(wide, GetFileExInfoStandard, &found) &&
                          !(found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT);
    free(wide);
    const bool is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    tm_native_status status = {.kind = is_folder ? TM_NATIVE_FOLDER : TM_NATIVE_FILE};
    const bool ok =
        (is_plain && (is_folder || found.nFileSizeLow)) || tm_native_status_of(path, &status);
    *kind = status.kind;
    return ok;
}

bool tm_native_status_of_stream(FILE *stream, tm_native_status *status)
{
    return take_status(tm_handle_of(stream), status);
}

// NUL, CON and named pipes are all below \\.\ once their paths are in full.
bool tm_native_names_stream(const char *path)
{
    wchar_t *wide = tm_wide_path(path);
    const bool is_device = wide && wcsncmp(wide, L"\\\\.\\", 4) == 0;
    free(wide);
    return is_device;
}

bool tm_native_same_name(const char *a, const char *b)
{
    wchar_t *first = tm_wide(a), *second = tm_wide(b);
    const bool same =
        first && second && CompareStringOrdinal(first, -1, second, -1, TRUE) == CSTR_EQUAL;
    free(first);
    free(second);
    return same;
}

FILE *tm_native_open(const char *path)
{
    return open_stream(path, GENERIC_READ, OPEN_EXISTING);
}

FILE *tm_native_open_device(const char *path)
{
    if (!tm_native_is(path, TM_NATIVE_FOLDER))
        return open_stream(path, GENERIC_WRITE, OPEN_EXISTING);
    errno = EISDIR;
    return NULL;
}

// The C library would call a closed pipe an invalid argument.
bool tm_native_write(FILE *stream, tm_bytes bytes)
{
    HANDLE file = tm_handle_of(stream);
    bool ok = fflush(stream) == 0;
    DWORD put;
    for (size_t done = 0; ok && done < bytes.size; done += put)
        ok = tm_checked(WriteFile(file, bytes.data + done,
                                  (DWORD)TM_MIN(bytes.size - done, TM_MEGABYTE), &put, NULL));
    return ok;
}

FILE *tm_native_create(const char *path, __attribute__((unused)) const char *destination)
{
    return open_stream(path, GENERIC_WRITE, CREATE_NEW);
}

// Closes the file.
static char *final_path(HANDLE file, const char *path)
{
    const DWORD count = GetFinalPathNameByHandleW(file, NULL, 0, 0);
    // Some RAM disks and shared folders of virtual machines cannot tell.
    wchar_t *wide = count ? calloc(count + 1, sizeof *wide) : tm_wide_path(path);
    if (count && wide)
        GetFinalPathNameByHandleW(file, wide, count + 1, 0);
    CloseHandle(file);
    char *real = wide ? tm_narrow_path(wide) : NULL;
    free(wide);
    return real;
}

char *tm_file_real_path(const char *path)
{
    HANDLE file = open_handle(path, 0, SHARE_ALL, OPEN_EXISTING);
    return file ? final_path(file, path) : NULL;
}

char *tm_file_plain_path(const char *path)
{
    wchar_t *wide = tm_wide(path), brief[MAX_PATH];
    const bool is_ascii = !wide || wcslen(wide) == strlen(path);
    const DWORD length = is_ascii ? 0 : GetShortPathNameW(wide, brief, MAX_PATH);
    free(wide);
    return length && length < MAX_PATH ? tm_narrow_path(brief) : tm_text_copy(path);
}

// A file that is open anywhere cannot be replaced. That must show before the first of a set is.
char *tm_native_destination(const char *path)
{
    HANDLE old = open_handle(path, GENERIC_WRITE, 0, OPEN_EXISTING);
    return old ? final_path(old, path) : errno == ENOENT ? tm_text_copy(path) : NULL;
}

static bool call_with_paths(bool (*call)(const wchar_t *, const wchar_t *), const char *a,
                            const char *b)
{
    wchar_t *first = tm_wide_path(a), *second = tm_wide_path(b);
    const bool ok = first && second && call(first, second);
    free(first);
    free(second);
    return ok;
}

static bool replace(const wchar_t *path, const wchar_t *destination)
{
    const double deadline = tm_wall_seconds() + busy_patience_seconds;
    while (!tm_checked(MoveFileExW(path, destination, MOVEFILE_REPLACE_EXISTING)))
        if ((errno != EBUSY && errno != EACCES) || !waits_until(deadline))
            return false;
    return true;
}

bool tm_native_replace(const char *path, const char *destination)
{
    return call_with_paths(replace, path, destination);
}

// Symbolic links need a privilege.
static bool link_or_copy(const wchar_t *path, const wchar_t *target)
{
    const bool is_read_only = GetFileAttributesW(target) & FILE_ATTRIBUTE_READONLY;
    // A read-only link could not be removed again.
    return (!is_read_only && CreateHardLinkW(path, target, NULL)) ||
           tm_checked(CopyFileW(target, path, TRUE) &&
                      SetFileAttributesW(path, FILE_ATTRIBUTE_NORMAL));
}

bool tm_native_link(const char *path, const char *absolute_target)
{
    return call_with_paths(link_or_copy, path, absolute_target);
}

bool tm_file_is_readable(const char *path)
{
    HANDLE file = open_handle(path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING);
    return file && CloseHandle(file);
}

bool tm_file_remove(const char *path)
{
    wchar_t *wide = tm_wide_path(path);
    const bool ok = wide && tm_checked(DeleteFileW(wide) || RemoveDirectoryW(wide));
    free(wide);
    return ok;
}
