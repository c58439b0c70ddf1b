#include "emulator/fs_uae.h"

#include "base/path.h"
#include "emulator/fit.h"
#include "os/clock.h"
#include "os/folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

static const char common_settings[] = "accuracy = 1\n"
                                      "floppy_drive_speed = 100\n"
                                      "stereo_separation = 100\n"
                                      "joystick_port_1 = none\n"
                                      "initial_input_grab = 0\n";

// Screenshots come from the emulated frame, so the window can be tiny, which halves the host's
// work, and a texture like that frame needs no converting. Unless it is deterministic, a hard disk
// answers from another thread, in the host's time.
static const char headless_settings[] = "deterministic = 1\n"
                                        "floppy_drive_volume = 0\n"
                                        "floppy_drive_volume_empty = 0\n"
                                        "video_sync = 0\n"
                                        "window_width = 160\n"
                                        "window_height = 120\n"
                                        "texture_filter = nearest\n"
                                        "texture_format = rgba\n"
                                        "screenshots_output_mask = 1\n"
                                        "keyboard_key_kp_divide = action_drive_0_insert_floppy_1\n"
                                        "keyboard_key_s = action_screenshot\n" TM_DEBUGGER_SETTINGS;

enum { SCREENSHOT_TRIES = 20, SOUND_LIMIT = 1 << 30 };
static const double screenshot_retry_seconds = 3, key_patience_seconds = 60;
static const double display_patience_seconds = 60, window_pause_seconds = 0.1;

// Where FS-UAE's data file should be, for the caller to free. NULL without FS-UAE.
static char *find_archive(void)
{
    char *program = tm_find_program("fs-uae");
    char *path = program ? tm_path_beside(program, "../share/fs-uae/fs-uae.dat") : NULL;
    free(program);
    return path;
}

bool tm_emulator_is_installed(void)
{
    char *archive = find_archive(), *display = tm_find_program("Xvfb");
    const bool is_installed = archive && display && tm_file_is_readable(archive);
    free(archive);
    free(display);
    return is_installed;
}

// AROS writes its log at 115200 baud, which can hang FS-UAE under a fast processor; see
// SERPER_PROBE in the kernel's serial.s. The run's copy of the ROM gets that rate too.
static void hasten_log(tm_buffer *rom)
{
    static const uint8_t set_rate[] = {0x33, 0xfc, 0, 30, 0, 0xdf, 0xf0, 0x32}; // move.w #30,SERPER
    for (size_t at = 0; at + sizeof set_rate <= rom->size; at += 2)
        if (memcmp(rom->data + at, set_rate, sizeof set_rate) == 0)
            tm_store16(rom->data + at + 2, 1);
}

static bool extract_rom(const tm_emulator *emulator, zip_t *archive, const char *name,
                        tm_error *error)
{
    char member[64];
    snprintf(member, sizeof member, "share/fs-uae/aros-amiga-m68k-%s.bin", name);
    zip_stat_t status;
    zip_file_t *file =
        zip_stat(archive, member, 0, &status) == 0 ? zip_fopen(archive, member, 0) : NULL;
    if (!file)
        return TM_FAIL(error, "this FS-UAE holds no AROS ROM; name a Kickstart with --rom");
    tm_buffer rom = {0};
    if (tm_buffer_grow(&rom, status.size))
        zip_fread(file, rom.data, rom.size);
    zip_fclose(file);
    hasten_log(&rom);
    return tm_workspace_add_file(&emulator->workspace, name, &rom, error);
}

// Asked for its own ROM, FS-UAE silently adds 1 MB of RAM. Given the same ROM as files, it does
// not.
static bool add_rom(const tm_emulator *emulator, tm_buffer *settings, tm_error *error)
{
    const char *folder = emulator->workspace.folder;
    tm_put_text(settings, "kickstart_file = %s/rom\n", folder);
    if (emulator->options.rom)
        return tm_workspace_add_link(&emulator->workspace, "rom", emulator->options.rom, error);
    tm_put_text(settings, "kickstart_ext_file = %s/ext\n", folder);
    char *path = find_archive();
    if (!path)
        return TM_FAIL(error, "fs-uae is not installed; install its package");
    zip_t *archive = zip_open(path, ZIP_RDONLY, NULL);
    const bool ok =
        archive ? extract_rom(emulator, archive, "rom", error) &&
                      extract_rom(emulator, archive, "ext", error)
                : TM_FAIL(error, "FS-UAE's fs-uae.dat is missing; name a Kickstart with --rom");
    if (archive)
        zip_discard(archive);
    free(path);
    return ok;
}

static bool open_serial(tm_emulator *emulator, tm_buffer *settings, tm_error *error)
{
    if (!(emulator->serial = tm_serial_open(error)))
        return false;
    tm_put_text(settings, "serial_port = %s\n", tm_serial_port(emulator->serial));
    return true;
}

// FS-UAE logs some KB at each stop in its debugger, unless a folder stands in its log's place.
static bool block_log(const tm_workspace *workspace, tm_buffer *settings, tm_error *error)
{
    tm_put_text(settings, "logs_dir = %s\n", workspace->folder);
    return tm_workspace_add_folder(workspace, "fs-uae.log.txt", error);
}

static bool open_display(tm_emulator *emulator, tm_error *error)
{
    static const char *const xvfb[] = {"Xvfb",       "-displayfd", "1",   "-screen",  "0",
                                       "160x120x24", "-nolisten",  "tcp", "-noreset", NULL};
    char number[16];
    if (!tm_process_start_server((tm_command){xvfb, .needs_notice = true}, display_patience_seconds,
                                 number, sizeof number, &emulator->display_process, error))
        return false;
    snprintf(emulator->display, sizeof emulator->display, "DISPLAY=:%s", number);
    return true;
}

static bool start_headless(tm_emulator *emulator, const char *const *arguments, tm_error *error)
{
    const tm_workspace *workspace = &emulator->workspace;
    tm_buffer sound = {0};
    if (emulator->options.records_sound)
        tm_put_text(&sound,
                    "[general]\ndrivers = wave\nchannels = stereo\nsample-type = int16\n"
                    "frequency = %d\ndither = false\n[wave]\nfile = %s/sound.wav\n",
                    TM_EMULATOR_SOUND_HZ, workspace->folder);
    else
        tm_put_text(&sound, "[general]\ndrivers = null\n");
    tm_path home, openal;
    snprintf(home.text, sizeof home.text, "HOME=%s", workspace->folder);
    snprintf(openal.text, sizeof openal.text, "ALSOFT_CONF=%s/alsoft.conf", workspace->folder);
    // Nobody sees the window, so Mesa is told to draw nothing in it.
    const char *const environment[] = {home.text,
                                       openal.text,
                                       emulator->display,
                                       "LIBGL_ALWAYS_SOFTWARE=1",
                                       "LP_NUM_THREADS=0",
                                       "GALLIUM_NOOP=1",
                                       NULL};
    return tm_workspace_add_file(workspace, "alsoft.conf", &sound, error) &&
           open_display(emulator, error) &&
           tm_process_start(
               (tm_command){arguments, .environment = environment,
                            .console = emulator->options.inspector->inspection.debugger.console},
               &emulator->process, error);
}

static bool write_settings(tm_emulator *emulator, const tm_subject *subject, tm_buffer *settings,
                           tm_error *error)
{
    const tm_emulator_options *options = &emulator->options;
    const char *folder = emulator->workspace.folder;
    tm_put_text(settings, "[fs-uae]\n%s%sbase_dir = %s\n", tm_amiga_model_settings(options->model),
                common_settings, folder);
    if (options->is_headless)
        tm_put_text(settings, "%swarp_mode = %d\nscreenshots_output_dir = %s\n", headless_settings,
                    !options->records_sound, folder);
    // The notice that warp has ended would cover the start of each play.
    if (options->console)
        tm_put_text(settings, TM_DEBUGGER_SETTINGS
                    "warp_mode = 1\nfloppy_drive_speed = 0\nnotification_duration = 1\n");
    const bool ok = add_rom(emulator, settings, error) &&
                    tm_subject_stage(subject, &emulator->workspace, settings, error) &&
                    ((!options->is_headless && !options->console) ||
                     (open_serial(emulator, settings, error) &&
                      block_log(&emulator->workspace, settings, error)));
    if (tm_subject_has_two_disks(subject) && !options->has_one_drive)
        tm_put_text(settings, "floppy_drive_1 = %s/" TM_SUBJECT_SECOND_DISK "\n", folder);
    // Of two lines with one key, the last counts.
    tm_put_text(settings, "%s", options->settings ? options->settings : "");
    return ok;
}

static bool changes_memory(const char *settings)
{
    return settings && (strstr(settings, "mem") || strstr(settings, "_ram") ||
                        strstr(settings, "amiga_model") || strstr(settings, "kickstart"));
}

bool tm_emulator_open(tm_emulator *emulator, const tm_subject *subject, tm_emulator_options options,
                      tm_error *error)
{
    *emulator = (tm_emulator){.options = options};
    tm_buffer settings = {0};
    if (!(changes_memory(options.settings) ||
          tm_subject_check_fit(subject, options.model, !options.rom, error)) ||
        !tm_workspace_open(&emulator->workspace, error))
        return false;
    bool ok = write_settings(emulator, subject, &settings, error) &&
              tm_workspace_add_file(&emulator->workspace, "run.fs-uae", &settings, error);
    tm_buffer_free(&settings);
    const tm_path path = tm_workspace_path(&emulator->workspace, "run.fs-uae");
    const char *const arguments[] = {"fs-uae", path.text, NULL};
    ok = ok && (options.is_headless
                    ? start_headless(emulator, arguments, error)
                    : tm_process_start((tm_command){arguments, .console = options.console},
                                       &emulator->process, error));
    if (!ok)
        tm_emulator_close(emulator);
    return ok;
}

bool tm_emulator_restage(tm_emulator *emulator, const tm_subject *subject, tm_error *error)
{
    tm_buffer same_settings = {0};
    const bool ok = tm_subject_stage(subject, &emulator->workspace, &same_settings, error);
    tm_buffer_free(&same_settings);
    return ok;
}

// In its debugger, FS-UAE would not notice that it is to end.
static void stop_process(tm_emulator *emulator)
{
    if (emulator->options.inspector)
        tm_inspector_leave(emulator->options.inspector);
    tm_process_stop(&emulator->process);
}

void tm_emulator_close(tm_emulator *emulator)
{
    stop_process(emulator);
    tm_process_stop(&emulator->display_process);
    tm_serial_close(emulator->serial);
    emulator->serial = NULL;
    tm_workspace_close(&emulator->workspace);
}

bool tm_emulator_wait(tm_emulator *emulator, tm_error *error)
{
    while (!emulator->options.is_cancelled() && !tm_process_has_ended(&emulator->process))
        tm_sleep(window_pause_seconds);
    return !emulator->process.has_failed || TM_FAIL(error, TM_EMULATOR_WINDOW_FAULT);
}

bool tm_emulator_receive(tm_emulator *emulator, tm_buffer *bytes, tm_error *error)
{
    tm_inspector_serve(emulator->options.inspector, TM_EMULATOR_PAUSE_SECONDS);
    tm_serial_receive(emulator->serial, bytes);
    if (emulator->options.is_cancelled())
        return TM_FAIL(error, "interrupted");
    if (tm_process_has_ended(&emulator->process))
        return TM_FAIL(error, "FS-UAE ended by itself");
    return tm_buffer_check(bytes, error);
}

void tm_emulator_send(const tm_emulator *emulator, uint8_t byte)
{
    // A byte that is lost shows as a hang.
    tm_serial_send(emulator->serial, byte);
}

bool tm_emulator_press(tm_emulator *emulator, const char *key, tm_buffer *bytes, tm_error *error)
{
    const tm_command xdotool = {(const char *const[]){"xdotool", "key", "--", key, NULL},
                                .environment = (const char *const[]){emulator->display, NULL}};
    tm_process process;
    if (!tm_process_start(xdotool, &process, error))
        return false;
    const double deadline = tm_wall_seconds() + key_patience_seconds;
    bool ok = true;
    while (ok && !tm_process_has_ended(&process))
        ok = tm_wall_seconds() < deadline ? tm_emulator_receive(emulator, bytes, error)
                                          : TM_FAIL(error, "xdotool could not press a key");
    tm_process_stop(&process);
    return ok;
}

bool tm_emulator_change_disk(tm_emulator *emulator, tm_buffer *bytes, tm_error *error)
{
    return tm_emulator_press(emulator, "KP_Divide", bytes, error);
}

// Removes the screenshots that are whole, and decodes one of them if `picture` is given.
static bool collect_screenshot(const tm_emulator *emulator, tm_picture *picture)
{
    static const char png_end[] = "IEND\xae\x42\x60\x82";
    tm_folder_list list;
    tm_error ignored;
    if (!tm_folder_read(emulator->workspace.folder, &list, &ignored))
        return false;
    bool has_picture = false;
    for (size_t i = 0; i < list.count; i++) {
        const char *path = list.entries[i].path;
        tm_buffer file = {0};
        if (TM_HAS_EXTENSION(path, "png") &&
            tm_file_read(path, 16 * TM_MEGABYTE, &file, &ignored) && file.size > strlen(png_end) &&
            tm_bytes_match(tm_buffer_bytes(&file), file.size - strlen(png_end), png_end)) {
            has_picture = has_picture ||
                          (picture && tm_picture_read(tm_buffer_bytes(&file), picture, &ignored));
            tm_file_remove(path);
        }
        tm_buffer_free(&file);
    }
    tm_folder_list_free(&list);
    return has_picture;
}

bool tm_emulator_screenshot(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                            tm_error *error)
{
    collect_screenshot(emulator, NULL);
    // A key that is sent before the window is up is lost. Patience is counted in the emulator's own
    // time, so that on a busy host no second screenshot is left to be taken for a later one.
    for (int try = 0; try < SCREENSHOT_TRIES; try++) {
        if (!tm_emulator_press(emulator, "s", bytes, error))
            return false;
        const double retry = tm_process_cpu_seconds(&emulator->process) + screenshot_retry_seconds;
        const double give_up = tm_wall_seconds() + 10 * screenshot_retry_seconds;
        while (tm_process_cpu_seconds(&emulator->process) < retry && tm_wall_seconds() < give_up) {
            if (!tm_emulator_receive(emulator, bytes, error))
                return false;
            if (collect_screenshot(emulator, picture))
                return true;
        }
    }
    return TM_FAIL(error, "FS-UAE took no screenshot");
}

size_t tm_emulator_sound_bytes(const tm_emulator *emulator)
{
    const tm_path path = tm_workspace_path(&emulator->workspace, "sound.wav");
    return (size_t)tm_file_size(path.text);
}

bool tm_emulator_take_sound(tm_emulator *emulator, tm_buffer *sound, tm_error *error)
{
    stop_process(emulator);
    const tm_path path = tm_workspace_path(&emulator->workspace, "sound.wav");
    return tm_file_read(path.text, SOUND_LIMIT, sound, error) || TM_FAIL_AT(error, "the recording");
}
