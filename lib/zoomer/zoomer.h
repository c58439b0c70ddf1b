// From pictures to the files of a bitmap zoom; see docs/effect-data/zoomer-order.md.
#ifndef TM_ZOOMER_ZOOMER_H
#define TM_ZOOMER_ZOOMER_H

#include "formats/zoom.h"
#include "zoomer/job.h"

enum { TM_ZOOM_BITMAPS, TM_ZOOM_SCRIPT, TM_ZOOM_STREAMS }; // for chip RAM; for any

typedef struct {
    tm_buffer files[TM_ZOOM_STREAMS];
    char ids[TM_ZOOM_STREAMS][TM_ZOOM_ID_BYTES];
    uint32_t from, needed, until; // frames of the part; the last level has no `until`
    unsigned planes;
    uint16_t palette[1 << TM_ZOOM_MOST_PLANES];
    double free_cpu; // the share of the frames that the work and the reserve leave
} tm_zoom_level;

typedef struct {
    tm_buffer index;
    tm_zoom_level levels[TM_ZOOM_MOST_LEVELS];
    unsigned level_count, level_frames, fastest_frames;
    size_t chip_bytes, spare_bytes; // of the runtime's work area, and of the buffer that begins it
    size_t packed_bytes;            // that the levels' files take on a floppy
    unsigned center[2];             // on the screen
    bool cropped, reduced;
    double distance; // of the levels, as in tm_conversion
    double foreground_speed;
    unsigned foreground_frames;
    unsigned insertions; // of a level
    // RMS pixels: of the orders for columns and rows, then of the columns as scheduled.
    double errors[2], greedy_errors[2], scheduled_error;
    double heaviest_frame; // as a share of its budget
} tm_zoom;

// Call tm_zoom_free after a failure too. An error that is about one picture names it.
bool tm_zoom_make(const tm_zoom_job *job, tm_zoom *zoom, tm_error *error);
void tm_zoom_free(tm_zoom *zoom);

#endif
