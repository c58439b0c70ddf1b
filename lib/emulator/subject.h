// What is to be run: a disk, a drawer or a program. The emulator only ever gets a copy.
#ifndef TM_EMULATOR_SUBJECT_H
#define TM_EMULATOR_SUBJECT_H

#include "emulator/workspace.h"
#include "exe/program.h"
#include "show/layout.h"

typedef struct {
    const char *id;
    int32_t start, end; // as planned; `end` may be FRAME_NEVER
    int32_t gap;        // the black frames before its start
    double frame_rate;  // as stated, or 0
    bool is_standalone;
} tm_subject_part;

typedef struct {
    bool is_floppy, is_falcon;
    const char *drawer; // NULL for a program on its own
    tm_bytes
        data; // the second disk, or the data of a drawer that is not on the host's disk; borrowed
    tm_buffer disk; // or a Falcon's program
    tm_program program;
    uint8_t *table;            // inside one of those two; NULL if adf-build did not make it
    const tm_machine *machine; // that it was planned for
    int32_t first_frame;
    tm_subject_part parts[TM_MAX_PARTS];
    int part_count;
    cJSON *map; // NULL if there is none for this build
} tm_subject;

// `program` is the contents of `path` or, if that is a drawer, of the program in it.
bool tm_subject_read(tm_bytes program, const char *drawer, tm_subject *subject, tm_error *error);
void tm_subject_free(tm_subject *subject);

bool tm_subject_has_two_disks(const tm_subject *subject);

// Borrows the image, or fails if it does not belong to this build.
bool tm_subject_take_second_disk(tm_subject *subject, tm_bytes image, tm_error *error);

// Keeps the map if it belongs to this build.
void tm_subject_take_map(tm_subject *subject, tm_bytes text);

// Gives a demo whose last part goes on for ever an end: at a frame, or after
// TM_ENDLESS_PART_FRAMES.
enum { TM_ENDLESS_PART_FRAMES = 250 };
void tm_subject_end(tm_subject *subject);
void tm_subject_end_at(tm_subject *subject, int32_t frame);

// Writes or replaces the copy, under these names. After a reset the Amiga finds the new one.
#define TM_SUBJECT_DISK "disk.adf"
#define TM_SUBJECT_SECOND_DISK "disk-2.adf"
#define TM_SUBJECT_DRAWER "drawer"
bool tm_subject_stage(const tm_subject *subject, const tm_workspace *workspace, tm_error *error);

#endif
