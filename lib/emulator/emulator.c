#include "emulator/emulator.h"

#include "emulator/fs_uae.h"
#include "emulator/hatari.h"
#include "emulator/rom.h"
#include "os/clock.h"

enum { SOUND_LIMIT = 1 << 30 };
static const double window_pause_seconds = 0.1;

const tm_back_end *tm_back_end_of(tm_emulated_model model)
{
    return tm_emulated_is_falcon(model) ? &tm_hatari : &tm_fs_uae;
}

static const tm_back_end *back_end(const tm_emulator *emulator)
{
    return tm_back_end_of(emulator->options.model);
}

bool tm_emulator_can_measure(tm_emulated_model model, tm_error *error)
{
    return tm_back_end_of(model)->can_measure(error);
}

bool tm_emulator_open(tm_emulator *emulator, const tm_subject *subject, tm_emulator_options options,
                      tm_error *error)
{
    *emulator = (tm_emulator){.options = options};
    tm_installation found;
    const tm_workspace *workspace = &emulator->workspace;
    const bool ok =
        back_end(emulator)->find(&options, subject, &found, error) &&
        tm_workspace_open(&emulator->workspace, error) &&
        (!options.rom || tm_workspace_add_link(workspace, TM_ROM_FILE, options.rom, error)) &&
        tm_subject_stage(subject, workspace, error) &&
        back_end(emulator)->start(emulator, &found, subject, error);
    if (!ok)
        tm_emulator_close(emulator);
    return ok;
}

void tm_emulator_close(tm_emulator *emulator)
{
    back_end(emulator)->stop(emulator);
    tm_workspace_close(&emulator->workspace);
}

bool tm_emulator_wait(tm_emulator *emulator, tm_error *error)
{
    while (!emulator->options.is_cancelled() && !tm_process_has_ended(&emulator->process))
        tm_sleep(window_pause_seconds);
    // With no TOS, Hatari ends with the program's status.
    return !emulator->process.has_failed ||
           TM_FAIL(error, "%s",
                   tm_emulated_is_falcon(emulator->options.model)
                       ? "the demo or Hatari has failed; --headless tells why"
                       : TM_EMULATOR_WINDOW_FAULT);
}

bool tm_emulator_receive(tm_emulator *emulator, tm_buffer *bytes, tm_error *error)
{
    return back_end(emulator)->receive(emulator, bytes, error);
}

void tm_emulator_send(tm_emulator *emulator, uint8_t byte)
{
    back_end(emulator)->send(emulator, byte);
}

bool tm_emulator_press(tm_emulator *emulator, int key, tm_buffer *bytes, tm_error *error)
{
    return back_end(emulator)->press(emulator, key, bytes, error);
}

bool tm_emulator_screenshot(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                            tm_error *error)
{
    return back_end(emulator)->screenshot(emulator, picture, bytes, error);
}

bool tm_emulator_shoot_failure(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                               tm_error *error)
{
    return back_end(emulator)->shoot_failure(emulator, picture, bytes, error);
}

size_t tm_emulator_sound_bytes(const tm_emulator *emulator)
{
    const tm_path path = tm_workspace_path(&emulator->workspace, TM_EMULATOR_SOUND_FILE);
    return (size_t)tm_file_size(path.text);
}

bool tm_emulator_take_sound(tm_emulator *emulator, tm_buffer *sound, tm_error *error)
{
    back_end(emulator)->stop(emulator);
    const tm_path path = tm_workspace_path(&emulator->workspace, TM_EMULATOR_SOUND_FILE);
    // Hatari begins its file with the first part.
    if (tm_emulated_is_falcon(emulator->options.model) && !emulator->turns.records)
        return true;
    if (emulator->options.settings && tm_file_size(path.text) == 0)
        return TM_FAIL(error, "the emulator recorded no sound; leave out --sound, or the --set "
                              "that turns the sound off");
    return tm_file_read(path.text, SOUND_LIMIT, sound, error) || TM_FAIL_AT(error, "the recording");
}
