#include "os/windows/launch.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

// Backslashes are doubled only before a quotation mark.
static void put_quoted(tm_buffer *line, const char *word)
{
    tm_put_text(line, "\"");
    for (;; word++) {
        const int slashes = (int)strspn(word, "\\");
        tm_put_text(line, "%.*s", slashes, word);
        if (word[slashes] == '"' || !word[slashes])
            tm_put_text(line, "%.*s", slashes, word);
        word += slashes;
        if (!*word)
            break;
        tm_put_text(line, *word == '"' ? "\\%c" : "%c", *word);
    }
    tm_put_text(line, "\"");
}

wchar_t *tm_command_line(const char *const *arguments)
{
    tm_buffer line = {0};
    for (; *arguments; arguments++) {
        tm_put_text(&line, "%s", line.size ? " " : "");
        if (**arguments && !strpbrk(*arguments, " \t\n\"*?"))
            tm_put_text(&line, "%s", *arguments);
        else
            put_quoted(&line, *arguments);
    }
    wchar_t *wide = line.out_of_memory ? NULL : tm_wide((const char *)line.data);
    tm_buffer_free(&line);
    return wide;
}

static void put_environment(tm_buffer *block, const char *const *variables)
{
    for (; *variables; variables++) {
        wchar_t *wide = tm_wide(*variables);
        if (wide)
            tm_put(block, wide, (wcslen(wide) + 1) * sizeof *wide);
        block->out_of_memory |= !wide;
        free(wide);
    }
    // Without this one a program can open no socket.
    static const wchar_t needed[] = L"SystemRoot=";
    const wchar_t *root = _wgetenv(L"SystemRoot");
    if (root) {
        tm_put(block, needed, wcslen(needed) * sizeof *needed);
        tm_put(block, root, (wcslen(root) + 1) * sizeof *root);
    }
    tm_buffer_grow(block, 2 * sizeof(wchar_t));
}

static BOOL CALLBACK make_job(__attribute__((unused)) INIT_ONCE *once,
                              __attribute__((unused)) void *argument, void **job)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_BREAKAWAY_OK};
    *job = CreateJobObjectW(NULL, NULL);
    return SetInformationJobObject(*job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

// The system ends all that is in this job when it closes our handle of it.
static void tie_to_us(HANDLE process)
{
    static INIT_ONCE once = INIT_ONCE_STATIC_INIT;
    void *job;
    if (InitOnceExecuteOnce(&once, make_job, NULL, &job))
        AssignProcessToJobObject(job, process);
}

static HANDLE inheritable(HANDLE stream)
{
    HANDLE copy, self = GetCurrentProcess();
    if (stream && stream != INVALID_HANDLE_VALUE &&
        DuplicateHandle(self, stream, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS))
        return copy;
    return CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       &(SECURITY_ATTRIBUTES){sizeof(SECURITY_ATTRIBUTES), NULL, TRUE},
                       OPEN_EXISTING, 0, NULL);
}

static HANDLE create(const tm_launch *launch, STARTUPINFOEXW *start)
{
    tm_buffer environment = {0};
    if (launch->environment)
        put_environment(&environment, launch->environment);
    wchar_t *path = tm_wide_path(launch->path), *line = launch->line ? _wcsdup(launch->line) : NULL;
    wchar_t *folder = launch->folder ? tm_wide_path(launch->folder) : NULL;
    PROCESS_INFORMATION made = {0};
    if (path && line && (folder || !launch->folder) && !environment.out_of_memory &&
        tm_checked(CreateProcessW(path, line, NULL, NULL, TRUE,
                                  launch->flags | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT |
                                      EXTENDED_STARTUPINFO_PRESENT,
                                  environment.data, folder, &start->StartupInfo, &made))) {
        if (!launch->outlives_us)
            tie_to_us(made.hProcess);
        ResumeThread(made.hThread);
        CloseHandle(made.hThread);
    }
    tm_buffer_free(&environment);
    free(folder);
    free(path);
    free(line);
    return made.hProcess;
}

HANDLE tm_launch_program(tm_launch launch)
{
    HANDLE streams[TM_STANDARD_STREAMS], process = NULL;
    for (int i = 0; i < TM_STANDARD_STREAMS; i++)
        streams[i] = inheritable(launch.streams[i]);
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = streams[0],
                             .hStdOutput = streams[1],
                             .hStdError = streams[2]},
                            malloc(size)};
    if (start.lpAttributeList &&
        tm_checked(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size))) {
        if (tm_checked(UpdateProcThreadAttribute(start.lpAttributeList, 0,
                                                 PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                                 sizeof streams, NULL, NULL)))
            process = create(&launch, &start);
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    for (int i = 0; i < TM_STANDARD_STREAMS; i++)
        CloseHandle(streams[i]);
    return process;
}
