// What the files share that write a stand-alone part's stubs.
#ifndef TM_EXE_STANDALONE_STUBS_H
#define TM_EXE_STANDALONE_STUBS_H

#include "exe/chips.h"
#include "exe/flow.h"

typedef struct {
    tm_flow flow;
    // For each address register and each word of the custom chips: the program may point it there.
    bool is_base[8][TM_CUSTOM_BYTES / 2];
    tm_hunk *hunk;           // the stubs', which is the program's last
    tm_program_place level3; // stands in for that vector
    tm_error *error;
    bool has_failed;
} tm_stubs;

// True if the operand of the instruction at `at` may be that byte of the custom chips.
bool tm_stubs_may_reach(const tm_stubs *stubs, tm_program_place at, tm_cpu_operand operand,
                        int32_t chip_offset);

static inline bool tm_operand_is_based(tm_cpu_operand operand)
{
    return (operand.mode == TM_ADDRESSING_INDIRECT || operand.mode == TM_ADDRESSING_DISPLACED) &&
           operand.reg != 7;
}

// The place of what is written next, or so many bytes after it.
tm_program_place tm_stubs_here(const tm_stubs *stubs, uint32_t ahead);

void tm_stubs_put_place(tm_stubs *stubs, tm_program_place place);
void tm_stubs_put_jump(tm_stubs *stubs, tm_program_place place);

// Copies an instruction up to the end of its operand. With `instead`, it uses that place as the
// operand.
void tm_stubs_put_copy(tm_stubs *stubs, tm_program_place at, const tm_instruction *instruction,
                       const tm_program_place *instead);

// Copies an operand's own words. One that is relative to the program counter becomes an address.
void tm_stubs_put_operand(tm_stubs *stubs, tm_program_place at, tm_cpu_operand operand);

// Copies a move, but to an address which the caller writes next.
void tm_stubs_put_move_from(tm_stubs *stubs, tm_program_place at, tm_instruction move);

// Writes code that stores the operand's address in the record, if the record cannot hold it from
// the start. The record must follow after `gap` more bytes and the call.
void tm_stubs_put_address_code(tm_stubs *stubs, tm_cpu_operand operand, uint32_t gap);

void tm_stubs_put_call_and_record(tm_stubs *stubs, unsigned call, tm_program_place site,
                                  tm_cpu_operand operand);

// Each writes a stub if the instruction at `at` needs one, and gives the offset of its entry.
bool tm_stubs_add_write(tm_stubs *stubs, tm_program_place at, uint32_t *entry);
bool tm_stubs_add_vector(tm_stubs *stubs, tm_program_place at, uint32_t *entry);
bool tm_stubs_add_wait(tm_stubs *stubs, tm_program_place at, uint32_t *entry);

#endif
