#include "emulator/frames.h"

#include "base/little_endian.h"
#include "base/text.h"
#include "os/folder.h"

#include <stdlib.h>
#include <string.h>

// The window is cleared before the emulation starts, and that must not be held up.
enum { FIRST_GATE = 4, BMP_SIZE = 2 };

static tm_gate *make_gate(const tm_frames *frames, unsigned long number)
{
    char *path = tm_format("%s/SDL_window1-%08lu.bmp", frames->folder.text, number);
    tm_gate *gate = path ? tm_gate_make(path) : NULL;
    free(path);
    return gate;
}

bool tm_frames_open(tm_frames *frames, const tm_workspace *workspace, bool are_needed,
                    tm_error *error)
{
    *frames = (tm_frames){.folder = tm_workspace_path(workspace, "frames")};
    if (!tm_workspace_add_folder(workspace, "frames", error))
        return false;
    // Even if no picture is needed, a gate saves the host the drawing.
    frames->gate = make_gate(frames, FIRST_GATE);
    frames->are_saved = are_needed || frames->gate;
    return true;
}

void tm_frames_close(tm_frames *frames)
{
    tm_gate_free(frames->gate);
    tm_gate_free(frames->open_gate);
    *frames = (tm_frames){0};
}

static unsigned long number_of(const tm_folder_entry *entry)
{
    const char *dash = strrchr(entry->name, '-');
    return dash ? strtoul(dash + 1, NULL, 10) : 0;
}

// Spares the wanted frame, which it reads into `file`, and the newest, whose number it returns.
static unsigned long sweep(tm_frames *frames, tm_buffer *file)
{
    tm_folder_list list;
    tm_error ignored;
    unsigned long newest = 0;
    if (frames->is_pending)
        tm_gate_let_through(frames->open_gate);
    if (!frames->are_saved || !tm_folder_read(frames->folder.text, &list, &ignored))
        return newest;
    for (size_t i = 0; i < list.count; i++)
        newest = TM_MAX(newest, number_of(&list.entries[i]));
    for (const tm_folder_entry *entry = list.entries; entry < list.entries + list.count; entry++) {
        const unsigned long number = number_of(entry);
        frames->is_pending = frames->is_pending && number != frames->wanted;
        if (number == frames->wanted && file)
            tm_file_read(entry->path, 16 * TM_MEGABYTE, file, &ignored);
        else if (number != frames->wanted && number != newest)
            tm_file_remove(entry->path);
    }
    tm_folder_list_free(&list);
    return newest;
}

void tm_frames_sweep(tm_frames *frames)
{
    sweep(frames, NULL);
}

// The frame after the newest may have been drawn already.
void tm_frames_request(tm_frames *frames)
{
    if (frames->is_pending)
        return;
    frames->wanted = sweep(frames, NULL) + 2;
    tm_gate_free(frames->open_gate);
    frames->open_gate = frames->gate;
    frames->gate = make_gate(frames, frames->wanted + 1);
    frames->is_pending = true;
    tm_gate_let_through(frames->open_gate);
}

bool tm_frames_collect(tm_frames *frames, tm_picture *picture, tm_error *error)
{
    tm_buffer file = {0};
    sweep(frames, &file);
    // SDL fills in the size last.
    const tm_bytes bytes = tm_buffer_bytes(&file);
    const bool is_whole = file.size > BMP_SIZE + 4 && tm_little_at(bytes, BMP_SIZE, 4) == file.size;
    const bool ok = !is_whole || tm_picture_read(bytes, picture, error);
    tm_buffer_free(&file);
    return ok || TM_FAIL_AT(error, "the screenshot");
}
