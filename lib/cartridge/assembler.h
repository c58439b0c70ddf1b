// Assembles and links one source by itself, with the programs of cc65.
#ifndef TM_CARTRIDGE_ASSEMBLER_H
#define TM_CARTRIDGE_ASSEMBLER_H

#include "emulator/workspace.h"

typedef enum {
    TM_VCS_ALIGNED,
    TM_VCS_CODE,
    TM_VCS_RODATA, // the last of those that make up a part's ROM
    TM_VCS_ZEROPAGE,
    TM_VCS_ENTRIES,
    TM_VCS_EVERY_BANK,
    TM_VCS_SEGMENTS
} tm_vcs_segment;

typedef struct {
    char name[16]; // of its files in the workspace
    uint32_t sizes[TM_VCS_SEGMENTS], alignments[TM_VCS_SEGMENTS];
    uint32_t rom_bytes; // from the start of a page, with what alignment wastes
} tm_vcs_object;

// `options` are ca65's, each ended by a zero byte. The names of the files that it has read are
// appended to `sources` in the same way. What it has to say goes to standard error.
bool tm_vcs_assemble(const tm_workspace *workspace, const char *source, tm_bytes options,
                     tm_vcs_object *object, tm_buffer *sources, tm_error *error);

// Appends the segments TM_VCS_ENTRIES and TM_VCS_EVERY_BANK, and then the ROM for `address`.
bool tm_vcs_link(const tm_workspace *workspace, const tm_vcs_object *object, uint32_t address,
                 tm_buffer *out, tm_error *error);

#endif
