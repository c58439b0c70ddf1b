#include "emulator/workspace.h"

#include "os/folder.h"

#include <stdio.h>
#include <stdlib.h>

bool tm_workspace_open(tm_workspace *workspace, tm_error *error)
{
    // In settings FS-UAE expands $, and WinUAE expands % and splits at a comma. A line break would
    // start another.
    workspace->folder = tm_folder_make_temporary("amiga-run", "$%,\n\\", error);
    workspace->sweeper = workspace->folder ? tm_sweeper_start(workspace->folder, error) : NULL;
    if (!workspace->sweeper)
        tm_workspace_close(workspace);
    return workspace->sweeper;
}

void tm_workspace_close(tm_workspace *workspace)
{
    if (workspace->folder)
        tm_folder_remove(workspace->folder);
    tm_sweeper_cancel(workspace->sweeper);
    free(workspace->folder);
    *workspace = (tm_workspace){0};
}

tm_path tm_workspace_path(const tm_workspace *workspace, const char *name)
{
    tm_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", workspace->folder, name);
    return path;
}

bool tm_workspace_add_folder(const tm_workspace *workspace, const char *name, tm_error *error)
{
    const tm_path path = tm_workspace_path(workspace, name);
    return tm_folder_make(path.text, error) || TM_FAIL_AT(error, "%s", path.text);
}

bool tm_workspace_add_file(const tm_workspace *workspace, const char *name, tm_buffer *contents,
                           tm_error *error)
{
    const tm_path path = tm_workspace_path(workspace, name);
    const bool ok =
        tm_buffer_check(contents, error) &&
        tm_files_write(&(tm_file){path.text, .contents = tm_buffer_bytes(contents)}, 1, error);
    tm_buffer_free(contents);
    return ok;
}

bool tm_workspace_add_link(const tm_workspace *workspace, const char *name, const char *target,
                           tm_error *error)
{
    const tm_path path = tm_workspace_path(workspace, name);
    return tm_file_link(path.text, target, error);
}
