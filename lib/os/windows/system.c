#include "os/windows/system.h"

#include "base/error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#define LONG_MARK "\\\\?\\"

// A folder's path must leave room for a short name.
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13, LONGEST_PATH = 32768 };

wchar_t *tm_wide(const char *text)
{
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)count + 1, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *tm_narrow(const wchar_t *text)
{
    const int count = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)count + 1, 1);
    if (narrow)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, count, NULL, NULL);
    return narrow;
}

static wchar_t *with_long_mark(const wchar_t *full)
{
    const bool is_shared = full[0] == L'\\';
    const wchar_t *mark = is_shared ? L"" LONG_MARK "UNC" : L"" LONG_MARK;
    wchar_t *marked = calloc(wcslen(mark) + wcslen(full) + 1, sizeof *marked);
    if (marked)
        wcscat(wcscpy(marked, mark), full + is_shared);
    return marked;
}

wchar_t *tm_wide_path(const char *path)
{
    // One Makefile then suits every system.
    wchar_t *given = tm_wide(strcmp(path, "/dev/null") == 0 ? "NUL" : path);
    const DWORD count = given ? GetFullPathNameW(given, 0, NULL, NULL) : 0;
    wchar_t *full = count ? calloc(count, sizeof *full) : NULL;
    if (!full)
        return given;
    GetFullPathNameW(given, count, full, NULL);
    free(given);
    if (count <= LONGEST_PLAIN_PATH || full[2] == L'?' || full[2] == L'.')
        return full;
    wchar_t *marked = with_long_mark(full);
    free(full);
    return marked;
}

char *tm_narrow_path(const wchar_t *path)
{
    char *text = tm_narrow(path);
    if (text && strncmp(text, LONG_MARK, strlen(LONG_MARK)) == 0) {
        const char *rest = text + strlen(LONG_MARK);
        const bool is_shared = strncmp(rest, "UNC\\", strlen("UNC\\")) == 0;
        rest += is_shared ? strlen("UNC") : 0;
        memmove(text + is_shared, rest, strlen(rest) + 1);
    }
    for (char *at = text; at && (at = strchr(at, '\\'));)
        *at = '/';
    return text;
}

bool tm_checked(BOOL ok)
{
    static const struct {
        DWORD code;
        int cause;
    } causes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_BAD_NET_NAME, ENOENT},
        {ERROR_INVALID_NAME, EINVAL},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_LOCK_VIOLATION, EBUSY},
        {ERROR_USER_MAPPED_FILE, EBUSY},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_NO_DATA, EPIPE},
        {ERROR_PIPE_NOT_CONNECTED, EPIPE},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    if (ok)
        return true;
    const DWORD code = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < TM_COUNT(causes); i++)
        if (causes[i].code == code)
            errno = causes[i].cause;
    return false;
}

char *tm_own_path(void)
{
    wchar_t path[LONGEST_PATH];
    return GetModuleFileNameW(NULL, path, LONGEST_PATH) ? tm_narrow_path(path) : NULL;
}
