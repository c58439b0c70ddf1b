#include "emulator/check_cpu.h"

#include "exe/entry.h"
#include "formats/part.h"

#define CURE "use only the 68000's instructions, or give the layout \"machine\": \"A1200\"."

enum { CPU_68020 = 2, CPU_68060 = 4 };
enum { ILLEGAL_INSTRUCTION = 4, LINE_F = 11, UNIMPLEMENTED_INSTRUCTION = 61 };

static uint32_t processor(tm_inspection *in)
{
    return tm_debugger_read32(&in->debugger, in->map.kernel + TM_CPU);
}

// A drawer leaves these two vectors to the system, which may emulate what is missing. AROS does
// not.
void tm_cpu_check_start(tm_inspection *in)
{
    const uint32_t vectors = in->stop.vector_base;
    if (in->map.subject->is_floppy)
        return;
    const uint32_t crash = tm_debugger_read32(&in->debugger, vectors + 4 * ILLEGAL_INSTRUCTION);
    tm_debugger_fill(&in->debugger, vectors + 4 * LINE_F, crash, 1);
    tm_debugger_fill(&in->debugger, vectors + 4 * UNIMPLEMENTED_INSTRUCTION, crash, 1);
}

void tm_cpu_check_suspect(tm_inspection *in, tm_bytes code)
{
    const tm_instruction instruction = tm_instruction_decode(code);
    if (tm_instruction_loads_system_base(&instruction))
        TM_ACCUSE(in, in->stop.program_counter, "A part " TM_SYSTEM_CALL_TEXT ".");
    else if (instruction.is_misread && processor(in) < CPU_68020)
        TM_ACCUSE(in, in->stop.program_counter, "A 68000 misreads %s, which needs a 68020; " CURE,
                  code.data[0] >> 4 == 6 ? "a 32-bit branch"
                                         : "a scaled index or an extended addressing mode");
}

void tm_cpu_check_crash(tm_inspection *in, uint32_t address)
{
    // What lies outside every hunk is no instruction of the demo's.
    if (in->map.subject->map && !tm_memory_map_find(&in->map, address).owner)
        return;
    uint8_t bytes[TM_LONGEST_INSTRUCTION];
    tm_debugger_read(&in->debugger, address, bytes, sizeof bytes);
    const tm_bytes code = {bytes, sizeof bytes};
    const uint32_t cpu = processor(in);
    if (cpu < CPU_68020 && tm_instruction_not_on_68000(code))
        TM_ACCUSE(in, address, "The demo crashed on %s, which needs a 68020; " CURE,
                  tm_instruction_not_on_68000(code));
    else if (cpu == CPU_68060 && tm_instruction_not_on_68060(code))
        TM_ACCUSE(in, address,
                  "The demo crashed on %s, which a 68060 lacks; do without it, and compile C with "
                  "-mtune=68020-60.",
                  tm_instruction_not_on_68060(code));
    else if (tm_instruction_needs_fpu(code))
        TM_ACCUSE(in, address,
                  "The demo crashed on a floating-point instruction that this model lacks; use "
                  "fixed point.");
}
