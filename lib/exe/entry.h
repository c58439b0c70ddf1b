// Tells from a program's first instructions that it was not written as a part.
#ifndef TM_EXE_ENTRY_H
#define TM_EXE_ENTRY_H

#include "exe/flow.h"

#define TM_SYSTEM_CALL_TEXT                                                                        \
    "reads address 4 to call AmigaOS or LDOS, which are not there for a part; remove its "         \
    "start-up code and those calls, as coding/porting.md in the manual shows"
#define TM_STANDALONE_CURE                                                                         \
    "if it runs in its own loop or interrupt, give it \"standalone\": true in the layout"

// The first is for code that has been relocated.
bool tm_instruction_loads_system_base(const tm_instruction *instruction);
bool tm_program_reaches_for_system(const tm_program *program, tm_program_place at,
                                   const tm_instruction *instruction);

// Refuses an entry that is sure to call the system or, unless the part is stand-alone, to take the
// interrupts.
bool tm_program_check_entry(const tm_program *program, bool is_standalone, tm_error *error);

#endif
