// A relocatable 68000 program, whichever kind of file it came from.
// Execution starts at the first byte of hunk 0.
#ifndef TM_EXE_PROGRAM_H
#define TM_EXE_PROGRAM_H

#include "base/buffer.h"

typedef enum { TM_MEMORY_ANY, TM_MEMORY_CHIP, TM_MEMORY_FAST } tm_memory_kind;
typedef enum { TM_HUNK_CODE, TM_HUNK_DATA, TM_HUNK_BSS, TM_HUNK_UNCLEARED } tm_hunk_kind;

// Add the address of hunk `target` to the long at `offset`.
typedef struct {
    uint32_t offset, target;
} tm_relocation;

typedef struct {
    char *name;
    uint32_t offset;
} tm_label;

typedef struct {
    tm_hunk_kind kind;
    tm_memory_kind memory;
    bool is_late;               // BSS or uncleared memory that a part gets only at its start
    uint32_t size;              // to allocate, a multiple of 4
    tm_buffer contents;         // may be shorter than `size`: the rest is zero
    tm_relocation *relocations; // sorted by offset; each is even and lies within `contents`
    size_t relocation_count;
    tm_label *labels;
    size_t label_count;
} tm_hunk;

typedef struct {
    tm_hunk *hunks;
    size_t count;
} tm_program;

void tm_program_free(tm_program *program);

// A label of this name, in any hunk, says that the program was built for a 68020.
#define TM_68020_LABEL "TmNeeds68020"
// Likewise for a part that was built for the Falcon.
#define TM_FALCON_LABEL "TmForFalcon"
bool tm_program_has_label(const tm_program *program, const char *name);

// NULL if the hunk has no label of that name.
const tm_label *tm_hunk_find_label(const tm_hunk *hunk, const char *name);

#endif
