// All that goes on a floppy or into a drawer; see docs/formats/disk.md.
#ifndef TM_DISK_CONTENTS_H
#define TM_DISK_CONTENTS_H

#include "exe/program.h"

typedef struct {
    tm_buffer table;
    tm_buffer data; // all that the launcher reads, in the order in which it does
    // On a floppy
    tm_buffer second_data; // what it reads after a change of disks
    tm_bytes bootblock, packed_kernel;
    uint32_t kernel_bytes; // unpacked
    // In a program
    bool is_for_tos;
    const tm_program *kernel;
    const tm_program *linked_part; // or NULL; its hunks and labels become the program's own
} tm_disk_contents;

static inline void tm_disk_contents_free(tm_disk_contents *contents)
{
    tm_buffer_free(&contents->table);
    tm_buffer_free(&contents->data);
    tm_buffer_free(&contents->second_data);
}

#endif
