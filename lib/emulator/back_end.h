// What an emulator must do for a run. emulator.h describes the functions of the same names.
#ifndef TM_EMULATOR_BACK_END_H
#define TM_EMULATOR_BACK_END_H

#include "emulator/frames.h"
#include "emulator/inspector.h"
#include "emulator/installation.h"
#include "emulator/model.h"
#include "emulator/subject.h"
#include "os/process.h"
#include "os/serial.h"

typedef struct {
    tm_emulated_model model;
    bool is_headless;
    bool takes_screenshots;
    bool records_sound;   // which takes FS-UAE real time
    bool has_one_drive;   // else a second disk waits in a second drive
    bool has_vga;         // else the Falcon has an RGB monitor
    const char *rom;      // NULL for the AROS ROM inside FS-UAE, or for no TOS
    const char *settings; // more lines for the configuration, or NULL
    bool (*is_cancelled)(void);
    tm_inspector *inspector;   // of a headless run, which tm_run_demo supplies
    const tm_console *console; // for the debugger of a window, which then starts flat out; or NULL
} tm_emulator_options;

// Where Hatari stands. Times are its cycles.
typedef struct {
    bool is_stopped, has_ended, records, has_reply;
    uint8_t reply;
    uint64_t called, alarm; // the kernel's last call; the next look for silence, or 0 in the boot
} tm_turns;

typedef struct {
    tm_emulator_options options;
    tm_workspace workspace;
    tm_process process;
    bool is_silent; // the back end knows that the demo will send no more
    tm_turns turns;

    // FS-UAE's
    tm_serial_line *serial; // NULL for a window without a console
    tm_frames frames;
    double heard_cpu; // its time when the Amiga last sent a byte, or a frame was asked for
    bool is_doubted, is_frozen; // see frames.h
} tm_emulator;

typedef struct {
    const tm_debugger_dialect *dialect;
    bool (*can_measure)(tm_error *error);
    // Finds the program, and refuses what it cannot run.
    bool (*find)(const tm_emulator_options *options, const tm_subject *subject,
                 tm_installation *found, tm_error *error);
    // The workspace has the subject's copy, and any ROM as TM_ROM_FILE.
    bool (*start)(tm_emulator *emulator, const tm_installation *found, const tm_subject *subject,
                  tm_error *error);
    void (*stop)(tm_emulator *emulator);
    bool (*receive)(tm_emulator *emulator, tm_buffer *bytes, tm_error *error);
    void (*send)(tm_emulator *emulator, uint8_t byte);
    bool (*press)(tm_emulator *emulator, int key, tm_buffer *bytes, tm_error *error);
    bool (*screenshot)(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                       tm_error *error);
    bool (*shoot_failure)(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                          tm_error *error);
} tm_back_end;

#define TM_EMULATOR_WINDOW_FAULT "the emulator failed; without a display, use --headless"

// Waking for each byte would cost the host more than the emulation does.
#define TM_EMULATOR_PAUSE_SECONDS 0.005

// The sound is 16-bit little-endian stereo at this rate, in a WAV file of the workspace.
enum { TM_EMULATOR_SOUND_HZ = 44100, TM_EMULATOR_SOUND_FRAME_BYTES = 4 };
#define TM_EMULATOR_SOUND_FILE "sound.wav"

#endif
