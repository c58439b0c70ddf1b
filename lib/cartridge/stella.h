// Runs a cartridge from vcs-build in the emulator Stella. Each call starts it afresh.
#ifndef TM_CARTRIDGE_STELLA_H
#define TM_CARTRIDGE_STELLA_H

#include "base/progress.h"
#include "vcs/canvas.h"

enum { TM_STELLA_MOST_SETTINGS = 32, TM_STELLA_MOST_FRAMES = 216000 };

typedef struct {
    tm_bytes rom;
    tm_vcs_tv tv;
    bool is_random;              // the console wakes with any bank, RAM and registers
    const char *const *settings; // Stella's options, each followed by its value; ends with NULL
    tm_progress *progress;
    bool (*is_cancelled)(void);
} tm_stella_job;

typedef struct {
    uint32_t frame;
    tm_picture picture; // of the runtime's picture lines; without pixels until it is taken
} tm_stella_shot;

// Plays the first `frames` frames flat out, and counts the lines of each.
bool tm_stella_judge(const tm_stella_job *job, uint32_t frames, uint16_t *lines,
                     tm_stella_shot *shots, size_t shot_count, tm_error *error);

// Plays them at their true speed into a WAV file, which must be empty.
bool tm_stella_record(const tm_stella_job *job, uint32_t frames, tm_buffer *wav, tm_error *error);

// Returns when the window has been closed.
bool tm_stella_show(const tm_stella_job *job, tm_error *error);

#endif
