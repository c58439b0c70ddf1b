#include "os/process.h"

#include "base/path.h"
#include "base/text.h"
#include "os/native.h"
#include "os/windows/launch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NOTE_VARIABLE "TRACKMILL_COPY"

unsigned long tm_native_process_id(void)
{
    return GetCurrentProcessId();
}

char *tm_environment_variable(const char *name)
{
    wchar_t *wide = tm_wide(name);
    const wchar_t *value = wide ? _wgetenv(wide) : NULL;
    free(wide);
    return value && *value ? tm_narrow(value) : NULL;
}

static char *program_at(const char *folder, int length, const char *name)
{
    char *path = tm_format("%.*s%s%s%s", length, folder, length ? "/" : "", name,
                           TM_HAS_EXTENSION(name, "exe") ? "" : ".exe");
    if (path && tm_native_is(path, TM_NATIVE_FILE))
        return path;
    free(path);
    return NULL;
}

// Unlike the system's search, this one does not look in the current folder, where parts end in
// .exe too.
char *tm_native_search_path(const char *name)
{
    if (tm_path_name(name) != name)
        return program_at("", 0, name);
    char *folders = tm_environment_variable("PATH"), *path = NULL;
    for (const char *folder = folders; folder && *folder && !path;) {
        const size_t length = strcspn(folder, ";\"");
        path = length ? program_at(folder, (int)length, name) : NULL;
        folder += length + (folder[length] != '\0');
    }
    free(folders);
    return path;
}

bool tm_native_spawn(const char *path, tm_command command, tm_process *process)
{
    const tm_native_ends ends =
        command.console ? tm_native_far_ends(command.console) : (tm_native_ends){0};
    wchar_t *line = tm_command_line(command.arguments);
    process->handle = (intptr_t)tm_launch_program(
        (tm_launch){path,
                    line,
                    command.environment,
                    {tm_handle(ends.input), tm_handle(ends.output),
                     command.shows_errors      ? GetStdHandle(STD_ERROR_HANDLE)
                     : command.talks_on_errors ? tm_handle(ends.output)
                                               : NULL},
                    .folder = command.folder,
                    // Only a group of its own can be sent Ctrl-Break alone.
                    .flags = command.needs_notice ? CREATE_NEW_PROCESS_GROUP : 0});
    free(line);
    return process->handle;
}

bool tm_process_has_ended(tm_process *process)
{
    HANDLE handle = tm_handle(process->handle);
    if (handle && WaitForSingleObject(handle, 0) != WAIT_TIMEOUT) {
        DWORD status = 1;
        GetExitCodeProcess(handle, &status);
        CloseHandle(handle);
        *process = (tm_process){.has_failed = status != 0};
    }
    return !process->handle;
}

void tm_native_ask_to_end(const tm_process *process)
{
    if (!process->needs_notice ||
        !GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, GetProcessId(tm_handle(process->handle))))
        tm_native_kill(process);
}

void tm_native_kill(const tm_process *process)
{
    TerminateProcess(tm_handle(process->handle), EXIT_FAILURE);
}

const char *tm_process_note(void)
{
    static char *note;
    if (!note && (note = tm_environment_variable(NOTE_VARIABLE)))
        SetEnvironmentVariableW(L"" NOTE_VARIABLE, NULL); // what the copy starts is no copy
    return note;
}

bool tm_process_run_copy(const char *note, bool *is_copy, tm_error *error)
{
    *is_copy = tm_process_note();
    if (*is_copy)
        return true;
    char *path = tm_own_path();
    wchar_t *wide = tm_wide(note);
    HANDLE copy = NULL;
    if (path && wide && tm_checked(SetEnvironmentVariableW(L"" NOTE_VARIABLE, wide)))
        copy = tm_launch_program(
            (tm_launch){path, GetCommandLineW(),
                        .streams = {GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                                    GetStdHandle(STD_ERROR_HANDLE)}});
    SetEnvironmentVariableW(L"" NOTE_VARIABLE, NULL);
    free(path);
    free(wide);
    if (!copy)
        return TM_FAIL(error, "cannot start a run: %s", strerror(errno));
    WaitForSingleObject(copy, INFINITE);
    CloseHandle(copy);
    return true;
}
