// The tables that the Atari 2600's player reads; see docs/formats/vcs-tune.md.
#ifndef TM_VCS_TUNE_TABLES_H
#define TM_VCS_TUNE_TABLES_H

#include "base/buffer.h"
#include "vcs/tune_pitch.h"

enum { TM_VCS_TUNE_INDICES = 256, TM_VCS_PHRASE_ROWS = 16, TM_VCS_ROW_MOMENTS = 255 };
enum {
    TM_VCS_TUNE_ROOM = 3600
}; // the bytes that the runtime and nine parts' entries leave in its bank
enum { TM_VCS_STREAMS = 2 * TM_VCS_VOICES }; // each voice's levels, and then its pitches

// A voice's three registers.
typedef struct {
    uint8_t wave, divider, volume;
} tm_vcs_sound;

typedef struct {
    tm_vcs_sound voices[TM_VCS_VOICES];
} tm_vcs_chord;

// Strings of bytes that overlap wherever they can, and are known by their numbers.
typedef struct {
    tm_buffer bytes;
    uint16_t offsets[TM_VCS_TUNE_INDICES];
    unsigned count;
} tm_vcs_pool;

typedef struct {
    tm_vcs_pool runs, phrases;
    uint8_t orders[TM_VCS_STREAMS][TM_VCS_TUNE_INDICES], last_rows[TM_VCS_TUNE_INDICES];
    unsigned step_count, loop_step;
} tm_vcs_tune_tables;

typedef struct {
    const tm_vcs_chord *chords; // one for each moment
    size_t count;
} tm_vcs_row;

// Adds 1 to TM_VCS_PHRASE_ROWS rows to tables that began as {0}.
bool tm_vcs_tables_add_step(tm_vcs_tune_tables *tables, const tm_vcs_row *rows, size_t count,
                            tm_error *error);
void tm_vcs_tables_free(tm_vcs_tune_tables *tables);

size_t tm_vcs_tables_bytes(const tm_vcs_tune_tables *tables);

// As source for ca65.
void tm_vcs_tables_write(const tm_vcs_tune_tables *tables, const char *name, tm_buffer *constants,
                         tm_buffer *source);

// Appends a tm_vcs_chord for each moment of one pass, read as the player reads it.
void tm_vcs_tables_play(const tm_vcs_tune_tables *tables, tm_buffer *chords);

#endif
