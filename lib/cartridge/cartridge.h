// Builds a cartridge for the Atari 2600 from a layout: assembles its parts, and places them.
#ifndef TM_CARTRIDGE_CARTRIDGE_H
#define TM_CARTRIDGE_CARTRIDGE_H

#include "cartridge/banks.h"
#include "cartridge/layout.h"

typedef enum { TM_VCS_INIT, TM_VCS_UPDATE, TM_VCS_DRAW, TM_VCS_ROUTINES } tm_vcs_routine;

typedef struct {
    uint32_t ram_bytes, stack_bytes;
    uint32_t entries[TM_VCS_ROUTINES];
    uint32_t cycles[TM_VCS_ROUTINES]; // the most in a frame, once they have been measured
} tm_vcs_part;

// An entry of the sequencer's table: a part, or the black before one.
typedef struct {
    int part; // TM_UNSET for black
    uint32_t frames;
} tm_vcs_slot;

typedef struct {
    const tm_vcs_layout *show;
    tm_vcs_part parts[TM_VCS_MOST_PARTS];
    tm_vcs_piece pieces[TM_VCS_MOST_PARTS]; // the parts' ROM
    tm_vcs_slot slots[2 * TM_VCS_MOST_PARTS];
    int slot_count;
    uint32_t runtime_bytes; // with the tune
    bool is_measured;
    uint8_t rom[TM_VCS_ROM_BYTES];
} tm_cartridge;

// `folders` are searched for includes, and end with NULL; the runtime is in one of them. The name
// of each file that is read is appended to `sources` with a zero byte, also after a failure.
bool tm_cartridge_build(const tm_vcs_layout *show, const char *const *folders,
                        tm_cartridge *cartridge, tm_buffer *sources, tm_error *error);

// Refuses a part whose variables and stack do not fit together.
bool tm_cartridge_check_ram(const tm_cartridge *cartridge, int part, tm_error *error);

#endif
