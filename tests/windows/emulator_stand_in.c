// Takes the place of an emulator's program under Wine, which gives no pipes to a program of Linux.
// As FS-UAE, it has emulator_bridge.py start the real one, and passes its input and output on. As
// WinUAE, it keeps the configuration. Both leave their files beside the program.
#include "base/path.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/serial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double patience_seconds = 60, pause_seconds = 0.01;

static bool leave_file(const char *self, const char *name, tm_buffer *contents)
{
    char *path = name ? tm_path_beside(self, name) : NULL;
    tm_error error;
    const bool ok =
        path && tm_files_write(&(tm_file){path, .contents = tm_buffer_bytes(contents)}, 1, &error);
    free(path);
    tm_buffer_free(contents);
    return ok;
}

static bool be_winuae(const char *self, const char *configuration)
{
    tm_buffer text = {0};
    tm_error error;
    return tm_file_read(configuration, TM_MEGABYTE, &text, &error) &&
           leave_file(self, "seen.uae", &text);
}

// A zero marks the end of the input.
static void pass_input(tm_serial_line *line)
{
    for (int letter; (letter = getchar()) != EOF;)
        tm_serial_send(line, (uint8_t)letter);
    tm_serial_send(line, 0);
}

// With the line ends of Windows.
static void pass_output(tm_serial_line *line)
{
    tm_buffer text = {0};
    for (; tm_serial_receive(line, patience_seconds, &text); text.size = 0, fflush(stdout))
        for (size_t i = 0; i < text.size; i++)
            printf(text.data[i] == '\n' ? "\r%c" : "%c", text.data[i]);
    exit(EXIT_FAILURE);
}

static bool be_fs_uae(const char *self, const char *configuration)
{
    tm_error error;
    tm_serial_line *line = tm_serial_open(&error);
    char *name = line ? tm_format("%u.request", tm_serial_port(line)) : NULL;
    char *folder = tm_file_real_path(".");
    tm_buffer request = {0};
    tm_put_text(&request, "%s\n%s\n%s\n", configuration, folder ? folder : "",
                getenv("SDL_VIDEO_DUMMY_SAVE_FRAMES") ? "saves frames" : "");
    bool ok = leave_file(self, name, &request);
    free(name);
    free(folder);
    for (const double end = tm_wall_seconds() + patience_seconds; ok && !tm_serial_connect(line);
         tm_sleep(pause_seconds))
        ok = tm_wall_seconds() < end;
#pragma omp parallel for num_threads(2)
    for (int i = 0; i < 2 * ok; i++)
        (i ? pass_input : pass_output)(line);
    tm_serial_close(line);
    return ok;
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "-f") == 0)
        return !be_winuae(argv[0], argv[2]);
    return !(argc == 2 && be_fs_uae(argv[0], argv[1]));
}
