// One process of FS-UAE, in a window or without any display. A plain window may be WinUAE's.
#ifndef TM_EMULATOR_FS_UAE_H
#define TM_EMULATOR_FS_UAE_H

#include "emulator/frames.h"
#include "emulator/inspector.h"
#include "emulator/model.h"
#include "emulator/subject.h"
#include "os/process.h"
#include "os/serial.h"

typedef struct {
    tm_amiga_model model;
    bool is_headless;
    bool takes_screenshots;
    bool records_sound;   // which takes real time, not warp
    bool has_one_drive;   // else a second disk waits in a second drive
    const char *rom;      // NULL for the AROS ROM inside the emulator
    const char *settings; // more lines for the configuration, or NULL
    bool (*is_cancelled)(void);
    tm_inspector *inspector;   // of a headless run, which tm_run_demo supplies
    const tm_console *console; // for the debugger of a window, which then starts flat out; or NULL
} tm_emulator_options;

typedef struct {
    tm_emulator_options options;
    tm_workspace workspace;
    tm_process process;
    tm_serial_line *serial; // NULL for a window without a console
    tm_frames frames;
    double heard_cpu; // its time when the Amiga last sent a byte, or a frame was asked for
    bool is_doubted, is_frozen; // see frames.h
} tm_emulator;

// Whether FS-UAE and its ROM are there.
bool tm_emulator_can_measure(tm_error *error);

// Threads may each have an emulator. It must be closed by the thread that has opened it.
bool tm_emulator_open(tm_emulator *emulator, const tm_subject *subject, tm_emulator_options options,
                      tm_error *error);
void tm_emulator_close(tm_emulator *emulator);

#define TM_EMULATOR_WINDOW_FAULT "the emulator failed; without a display, use --headless"

// For a window: waits until the user closes it.
bool tm_emulator_wait(tm_emulator *emulator, tm_error *error);

// Waking for each byte would cost the host more than the emulation does.
#define TM_EMULATOR_PAUSE_SECONDS 0.005

// Appends what the Amiga has sent, after that pause. Fails if the run cannot go on.
bool tm_emulator_receive(tm_emulator *emulator, tm_buffer *bytes, tm_error *error);
void tm_emulator_send(const tm_emulator *emulator, uint8_t byte);

// These two append to `bytes` what arrives on the serial port meanwhile. `key` is a raw code.
bool tm_emulator_press(tm_emulator *emulator, int key, tm_buffer *bytes, tm_error *error);
bool tm_emulator_screenshot(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                            tm_error *error);

// Puts the second disk in place of the first, and appends to `bytes` likewise.
bool tm_emulator_change_disk(tm_emulator *emulator, tm_buffer *bytes, tm_error *error);

// The sound is 16-bit little-endian stereo at this rate.
enum { TM_EMULATOR_SOUND_HZ = 44100, TM_EMULATOR_SOUND_FRAME_BYTES = 4 };
size_t tm_emulator_sound_bytes(const tm_emulator *emulator);

// Ends the emulator, and appends all that it has played.
bool tm_emulator_take_sound(tm_emulator *emulator, tm_buffer *sound, tm_error *error);

#endif
