#include "emulator/hatari_start.h"

#include "disk/drawer.h"
#include "emulator/rom.h"
#include "exe/prg_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BOOT_SCRIPT "boot.ini"
#define PROGRAM TM_SUBJECT_DRAWER "/" TM_FALCON_PROGRAM

// With no TOS
enum { PROGRAM_ADDRESS = 0x1100, STACKS_FROM = 0x17000, STACKS_UNTIL = 0x20000 };

// The demo's files are links to the user's, so the drive is protected.
static const char common_settings[] =
    "machine=falcon\ncpulevel=3\nfpu=none\nmmu=off\ncpu-exact=on\ncompatible=on\ndsp=emu\nmic=off\n"
    "fast-boot=on\nprotect-hd=on\nconfirm-quit=off\nalert-level=fatal\n";

// The kernel's calls. A processor that halts would open a dialog, unless the frames are limited.
static const char attended_settings[] =
    "natfeats=on\nbios-intercept=on\nfast-forward=on\nrun-vbls=2000000000\n";

// The smallest window gives screenshots a pixel for each of the Falcon's. Frames may be skipped,
// since the demo is held for a screenshot.
static const char headless_settings[] =
    "frameskips=4\nborders=off\nstatusbar=off\ndrive-led=off\naspect=off\nmax-width=160\n"
    "max-height=100\nparse=" BOOT_SCRIPT "\n";

// Each line KEY=VALUE becomes the option --KEY with that value. Of two, the last counts.
static void put_arguments(const char *settings, tm_buffer *words)
{
    for (const char *line = settings; line && *line; line += *line == '\n') {
        const int key = (int)strcspn(line, "="), length = (int)strcspn(line, "\n");
        tm_put_text(words, "--%.*s%c%.*s%c", key, line, '\0', length - key - 1, line + key + 1,
                    '\0');
        line += length;
    }
}

static void put_settings(const tm_emulator_options *options, tm_buffer *settings)
{
    tm_put_text(settings, "%s%smonitor=%s\ntos=%s\n", common_settings,
                tm_emulated_settings(options->model), options->has_vga ? "vga" : "rgb",
                options->rom ? TM_ROM_FILE : "none");
    if (options->is_headless || options->console)
        tm_put_text(settings, "%s", attended_settings);
    if (options->is_headless)
        tm_put_text(settings, "%ssound=%d\n", headless_settings, TM_EMULATOR_SOUND_HZ);
    tm_put_text(settings, "%s", options->settings ? options->settings : "");
}

// Hatari has used its two stacks before a program can leave them, so a large one goes above them.
static bool avoid_stacks(const tm_emulator *emulator, const tm_subject *subject, tm_error *error)
{
    const tm_bytes program = tm_buffer_bytes(&subject->disk);
    if (emulator->options.rom || PROGRAM_ADDRESS + tm_prg_memory_bytes(program) <= STACKS_FROM)
        return true;
    tm_buffer padded = {0};
    const bool ok = tm_prg_file_pad(program, STACKS_UNTIL - PROGRAM_ADDRESS, &padded, error) &&
                    tm_workspace_add_file(&emulator->workspace, PROGRAM, &padded, error);
    tm_buffer_free(&padded);
    return ok;
}

static bool start_process(tm_emulator *emulator, const char *const *arguments, tm_error *error)
{
    const tm_emulator_options *options = &emulator->options;
    tm_command command = {arguments, .folder = emulator->workspace.folder,
                          .console = options->console, .talks_on_errors = options->console};
    tm_path home;
    snprintf(home.text, sizeof home.text, "HOME=%s", emulator->workspace.folder);
    const char *const environment[] = {home.text, "SDL_NO_SIGNAL_HANDLERS=1",
                                       "SDL_AUDIODRIVER=dummy", "SDL_VIDEODRIVER=dummy", NULL};
    if (options->is_headless) {
        command.environment = environment;
        command.console = options->inspector->inspection.debugger.console;
        command.talks_on_errors = true;
    }
    return tm_process_start(command, &emulator->process, error);
}

bool tm_hatari_start(tm_emulator *emulator, const tm_installation *found, const tm_subject *subject,
                     uint32_t boot_cycles, tm_error *error)
{
    tm_buffer settings = {0}, words = {0}, script = {0};
    put_settings(&emulator->options, &settings);
    put_arguments((const char *)settings.data, &words);
    tm_put_text(&script, "b CycleCounter > $%x :once\n", boot_cycles);
    const char **arguments = calloc(words.size + 3, sizeof *arguments);
    bool ok = tm_workspace_add_file(&emulator->workspace, BOOT_SCRIPT, &script, error) &&
              avoid_stacks(emulator, subject, error) && tm_buffer_check(&settings, error) &&
              tm_buffer_check(&words, error) && (arguments || TM_FAIL_MEMORY(error));
    if (ok) {
        size_t count = 0;
        arguments[count++] = found->program.text;
        for (size_t at = 0; at < words.size; at += strlen(arguments[count++]) + 1)
            arguments[count] = (const char *)words.data + at;
        const tm_path program = tm_workspace_path(&emulator->workspace, PROGRAM);
        arguments[count] = program.text;
        ok = start_process(emulator, arguments, error);
    }
    free(arguments);
    tm_buffer_free(&settings);
    tm_buffer_free(&words);
    return ok;
}
