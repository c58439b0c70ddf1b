// A stamp ties a data file to the symbols or the list that was made with it, and to the runtime
// that can read it; see docs/coding/data-check.md.
#ifndef TM_BASE_STAMP_H
#define TM_BASE_STAMP_H

#include "base/emit.h"

// Plain data has a layout that the hardware or another program has fixed.
typedef enum {
    TM_DATA_PLAIN,
    TM_DATA_CYCLE,
    TM_DATA_MESH,
    TM_DATA_PLAN,
    TM_DATA_POLAR,
    TM_DATA_RANGES,
    TM_DATA_SCENE,
    TM_DATA_SPLINE,
    TM_DATA_STREAM,
    TM_DATA_TERRAIN,
    TM_DATA_TRACKS,
    TM_DATA_UV_TABLE,
    TM_DATA_ZOOM,
    TM_DATA_KINDS
} tm_data_kind;

// As in "zoom version 1, 1234 bytes, checksum $89abcdef".
typedef struct {
    char text[80];
} tm_stamp;

tm_stamp tm_stamp_of(tm_data_kind kind, tm_bytes data);

// Checks that the runtime reads that version, and that the data is what was stamped. More may have
// been appended to it, and text may have gained carriage returns.
bool tm_stamp_check(const char *stamp, tm_bytes data, tm_error *error);

// Appends a comment to symbols, with a data file's name and stamp.
void tm_stamp_emit(tm_buffer *symbols, tm_language language, const char *name, tm_stamp stamp);

typedef struct {
    char name[4096];
    tm_stamp stamp;
} tm_stamped_file;

// Finds the next such comment. False when there is no more.
bool tm_stamp_read(tm_reader *symbols, tm_stamped_file *file);

#endif
