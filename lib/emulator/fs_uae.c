#include "emulator/fs_uae.h"

#include "emulator/fit.h"
#include "emulator/rom.h"
#include "emulator/uae_debugger.h"
#include "emulator/winuae.h"
#include "os/clock.h"

#include <stdio.h>
#include <string.h>

static const char common_settings[] = "accuracy = 1\n"
                                      "floppy_drive_speed = 100\n"
                                      "stereo_separation = 100\n"
                                      "joystick_port_1 = none\n"
                                      "initial_input_grab = 0\n";

// Unless FS-UAE is deterministic, a hard disk answers from another thread, in the host's time.
static const char headless_settings[] = "deterministic = 1\n"
                                        "floppy_drive_volume = 0\n"
                                        "floppy_drive_volume_empty = 0\n"
                                        "video_sync = 0\n"
                                        "window_hidden = 1\n"
                                        "window_width = 160\n"
                                        "window_height = 120\n"
                                        "zoom = full\n" TM_DEBUGGER_SETTINGS;

static const double patience_seconds = 120, doubt_seconds = 2;
static const double failure_screen_seconds = 0.5, failure_screen_patience = 6;

static bool can_measure(tm_error *error)
{
    tm_installation found;
    return tm_installation_find(&found, false, error) &&
           (*found.archive.text || TM_FAIL(error, "FS-UAE's fs-uae.dat is missing"));
}

static bool is_attended(const tm_emulator_options *options)
{
    return options->is_headless || options->console;
}

// FS-UAE logs some KB at each stop in its debugger, unless a folder stands in its log's place.
static bool block_log(const tm_workspace *workspace, tm_buffer *settings, tm_error *error)
{
    tm_put_text(settings, "logs_dir = %s\n", workspace->folder);
    return tm_workspace_add_folder(workspace, "fs-uae.log.txt", error);
}

static bool start_headless(tm_emulator *emulator, const char *const *arguments, tm_error *error)
{
    const tm_workspace *workspace = &emulator->workspace;
    tm_buffer sound = {0};
    if (emulator->options.records_sound)
        tm_put_text(&sound,
                    "[general]\ndrivers = wave\nchannels = stereo\nsample-type = int16\n"
                    "frequency = %d\ndither = false\n[wave]\nfile = %s/" TM_EMULATOR_SOUND_FILE
                    "\n",
                    TM_EMULATOR_SOUND_HZ, workspace->folder);
    tm_path home, openal;
    snprintf(home.text, sizeof home.text, "HOME=%s", workspace->folder);
    snprintf(openal.text, sizeof openal.text, "ALSOFT_CONF=%s/alsoft.conf", workspace->folder);
    const char *const environment[] = {home.text,
                                       openal.text,
                                       "SDL_NO_SIGNAL_HANDLERS=1",
                                       "SDL_AUDIODRIVER=dummy",
                                       emulator->frames.are_saved ? "SDL_VIDEODRIVER=dummy" : NULL,
                                       "SDL_VIDEO_DUMMY_SAVE_FRAMES=1",
                                       NULL};
    if (!tm_workspace_add_file(workspace, "alsoft.conf", &sound, error))
        return false;
    return tm_process_start(
        (tm_command){arguments, .environment = environment, .folder = emulator->frames.folder.text,
                     .console = emulator->options.inspector->inspection.debugger.console},
        &emulator->process, error);
}

static void put_drives(const tm_emulator *emulator, const tm_subject *subject, tm_buffer *settings)
{
    const char *folder = emulator->workspace.folder;
    if (subject->is_floppy)
        tm_put_text(settings, "floppy_drive_0 = %s/" TM_SUBJECT_DISK "\n", folder);
    else
        tm_put_text(settings, "hard_drive_0 = %s/" TM_SUBJECT_DRAWER "\n", folder);
    if (!tm_subject_has_two_disks(subject))
        return;
    tm_put_text(settings, "floppy_image_0 = %s/" TM_SUBJECT_DISK "\n", folder);
    tm_put_text(settings, "floppy_image_1 = %s/" TM_SUBJECT_SECOND_DISK "\n", folder);
    if (!emulator->options.has_one_drive)
        tm_put_text(settings, "floppy_drive_1 = %s/" TM_SUBJECT_SECOND_DISK "\n", folder);
}

static bool configure(tm_emulator *emulator, const tm_installation *found,
                      const tm_subject *subject, tm_buffer *settings, tm_error *error)
{
    const tm_emulator_options *options = &emulator->options;
    const char *folder = emulator->workspace.folder;
    tm_put_text(settings, "[fs-uae]\n%s%sbase_dir = %s\nkickstart_file = %s/" TM_ROM_FILE "\n",
                tm_emulated_settings(options->model), common_settings, folder, folder);
    if (!options->rom)
        tm_put_text(settings, "kickstart_ext_file = %s/" TM_ROM_EXTENSION_FILE "\n", folder);
    if (options->is_headless)
        tm_put_text(settings, "%s%s", headless_settings,
                    options->records_sound ? "" : "warp_mode = 1\naudio_driver = dummy\n");
    if (emulator->frames.are_saved)
        tm_put_text(settings, "video_driver = sdl-software\n");
    // The notice that warp has ended would cover the start of each play.
    if (options->console)
        tm_put_text(settings, TM_DEBUGGER_SETTINGS
                    "warp_mode = 1\nfloppy_drive_speed = 0\nnotification_duration = 1\n");
    put_drives(emulator, subject, settings);
    if (is_attended(options)) {
        if (!block_log(&emulator->workspace, settings, error) ||
            !(emulator->serial = tm_serial_open(error)))
            return false;
        tm_put_text(settings, "serial_port = tcp://" TM_SERIAL_HOST ":%u\n",
                    tm_serial_port(emulator->serial));
    }
    // Of two lines with one key, the last counts.
    tm_put_text(settings, "%s", options->settings ? options->settings : "");
    return options->rom || tm_rom_extract(found, &emulator->workspace, error);
}

static bool check_life(tm_emulator *emulator, tm_error *error)
{
    if (emulator->options.is_cancelled())
        return TM_FAIL(error, "interrupted");
    return !tm_process_has_ended(&emulator->process) ||
           TM_FAIL(error, "%s",
                   emulator->options.is_headless ? "FS-UAE ended by itself"
                                                 : TM_EMULATOR_WINDOW_FAULT);
}

// FS-UAE could wait for the line, but would look only once a second. So the line is made while the
// ROM boots, and at most the start of the ROM's log is lost.
static bool connect_serial(tm_emulator *emulator, tm_error *error)
{
    const double deadline = tm_wall_seconds() + patience_seconds;
    while (!tm_serial_connect(emulator->serial)) {
        if (!check_life(emulator, error))
            return false;
        if (tm_wall_seconds() > deadline)
            return TM_FAIL(error, "FS-UAE has not opened its serial port on " TM_SERIAL_HOST);
        tm_frames_sweep(&emulator->frames);
        tm_sleep(TM_EMULATOR_PAUSE_SECONDS);
    }
    return true;
}

static bool start_fs_uae(tm_emulator *emulator, const tm_installation *found,
                         const tm_subject *subject, tm_error *error)
{
    tm_buffer settings = {0};
    const bool ok = (!emulator->options.is_headless ||
                     tm_frames_open(&emulator->frames, &emulator->workspace,
                                    emulator->options.takes_screenshots, error)) &&
                    configure(emulator, found, subject, &settings, error) &&
                    tm_workspace_add_file(&emulator->workspace, "run.fs-uae", &settings, error);
    tm_buffer_free(&settings);
    const tm_path path = tm_workspace_path(&emulator->workspace, "run.fs-uae");
    const char *const arguments[] = {found->program.text, path.text, NULL};
    return ok &&
           (emulator->options.is_headless
                ? start_headless(emulator, arguments, error)
                : tm_process_start((tm_command){arguments, .console = emulator->options.console},
                                   &emulator->process, error)) &&
           (!emulator->serial || connect_serial(emulator, error));
}

static bool start_winuae(tm_emulator *emulator, const tm_installation *found,
                         const tm_subject *subject, tm_error *error)
{
    tm_buffer settings = {0};
    tm_winuae_configure(emulator, subject, &settings);
    const tm_path path = tm_workspace_path(&emulator->workspace, "run.uae");
    const char *const arguments[] = {found->program.text, "-f", path.text, NULL};
    return tm_workspace_add_file(&emulator->workspace, "run.uae", &settings, error) &&
           tm_process_start((tm_command){.arguments = arguments}, &emulator->process, error);
}

static bool changes_memory(const char *settings)
{
    return settings && (strstr(settings, "mem") || strstr(settings, "_ram") ||
                        strstr(settings, "amiga_model") || strstr(settings, "kickstart"));
}

static bool find(const tm_emulator_options *options, const tm_subject *subject,
                 tm_installation *found, tm_error *error)
{
    return (changes_memory(options->settings) ||
            tm_subject_check_fit(subject, options->model, !options->rom, error)) &&
           tm_installation_find(found, !is_attended(options), error);
}

static bool start(tm_emulator *emulator, const tm_installation *found, const tm_subject *subject,
                  tm_error *error)
{
    return (found->is_winuae ? start_winuae : start_fs_uae)(emulator, found, subject, error);
}

// In its debugger, FS-UAE would not notice that it is to end.
static void stop(tm_emulator *emulator)
{
    if (emulator->options.inspector)
        tm_inspector_leave(emulator->options.inspector);
    tm_process_stop(&emulator->process);
    tm_frames_close(&emulator->frames);
    tm_serial_close(emulator->serial);
    emulator->serial = NULL;
}

// Under an Amiga that has fallen silent the emulator still draws, unless it is frozen itself.
static bool check_drawing(tm_emulator *emulator, bool is_heard, tm_error *error)
{
    const double cpu = tm_process_cpu_seconds(&emulator->process);
    tm_frames_sweep(&emulator->frames);
    if (!emulator->frames.are_saved || (!is_heard && cpu < emulator->heard_cpu + doubt_seconds))
        return true;
    emulator->is_frozen = !is_heard && emulator->is_doubted && emulator->frames.is_pending;
    emulator->is_doubted = !is_heard;
    emulator->heard_cpu = cpu;
    if (emulator->is_doubted)
        tm_frames_request(&emulator->frames);
    return !emulator->is_frozen || TM_FAIL(error, "FS-UAE froze, since the host is too busy");
}

static bool receive(tm_emulator *emulator, tm_buffer *bytes, tm_error *error)
{
    tm_inspector *inspector = emulator->options.inspector;
    tm_inspector_serve(inspector, TM_EMULATOR_PAUSE_SECONDS);
    const size_t size = bytes->size;
    // A fault is told only after all that the Amiga has sent before it.
    const bool is_halted = inspector->inspection.has_fault && !inspector->has_left;
    while (tm_serial_receive(emulator->serial, is_halted ? TM_SERIAL_LAG_SECONDS : 0, bytes) &&
           is_halted) {
    }
    return check_life(emulator, error) && check_drawing(emulator, bytes->size > size, error) &&
           tm_buffer_check(bytes, error);
}

static void send_byte(tm_emulator *emulator, uint8_t byte)
{
    // A byte that is lost shows as a hang.
    tm_serial_send(emulator->serial, byte);
}

// Returns once the order is given, or the demo is over. An order at each of the kernel's stops
// leaves the emulator time to act on it.
static bool give_order(tm_emulator *emulator, const char *events, tm_buffer *bytes, tm_error *error)
{
    tm_inspector *inspector = emulator->options.inspector;
    const double deadline = tm_wall_seconds() + patience_seconds;
    bool ok = inspector->has_started ||
              TM_FAIL(error, "this FS-UAE does not let its debugger in, which keys and a change of "
                             "disks need");
    inspector->order = events;
    while (ok && inspector->order && !inspector->has_left && !inspector->inspection.has_fault)
        ok = tm_wall_seconds() < deadline ? receive(emulator, bytes, error)
                                          : TM_FAIL(error, "FS-UAE takes no orders");
    inspector->order = NULL;
    return ok;
}

static bool press(tm_emulator *emulator, int key, tm_buffer *bytes, tm_error *error)
{
    char down[32], up[32];
    snprintf(down, sizeof down, "KEY_RAW_DOWN %d", key);
    snprintf(up, sizeof up, "KEY_RAW_UP %d", key);
    return give_order(emulator, down, bytes, error) && give_order(emulator, up, bytes, error);
}

bool tm_fs_uae_change_disk(tm_emulator *emulator, tm_buffer *bytes, tm_error *error)
{
    return give_order(emulator, "SPC_DISKSWAPPER_NEXT 1", bytes, error) &&
           give_order(emulator, "SPC_DISKSWAPPER_INSERT0 1", bytes, error);
}

static bool screenshot(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                       tm_error *error)
{
    *picture = (tm_picture){0};
    tm_frames_request(&emulator->frames);
    const double deadline = tm_wall_seconds() + patience_seconds;
    while (!picture->pixels) {
        if (tm_wall_seconds() > deadline)
            return TM_FAIL(error, "FS-UAE took no screenshot");
        // An Amiga that is halted at a fault draws nothing.
        if (emulator->options.inspector->inspection.has_fault)
            tm_inspector_leave(emulator->options.inspector);
        if (!receive(emulator, bytes, error) ||
            !tm_frames_collect(&emulator->frames, picture, error))
            return false;
    }
    return true;
}

static bool shoot_failure(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                          tm_error *error)
{
    const double shown = tm_process_cpu_seconds(&emulator->process) + failure_screen_seconds;
    const double deadline = tm_wall_seconds() + failure_screen_patience;
    while (tm_process_cpu_seconds(&emulator->process) < shown && tm_wall_seconds() < deadline)
        if (!receive(emulator, bytes, error))
            return false;
    return screenshot(emulator, picture, bytes, error);
}

const tm_back_end tm_fs_uae = {&tm_uae_dialect, can_measure, find,  start,      stop,
                               receive,         send_byte,   press, screenshot, shoot_failure};
