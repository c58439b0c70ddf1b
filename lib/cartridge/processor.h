// A 6502, exact to the cycle between instructions, with the undocumented ones that are reliable.
#ifndef TM_CARTRIDGE_PROCESSOR_H
#define TM_CARTRIDGE_PROCESSOR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct tm_6502 tm_6502;
struct tm_6502 {
    uint16_t pc;
    uint8_t a, x, y, s, flags;
    uint8_t opcode; // of the last instruction
    // Data is read and written when this already counts the whole instruction.
    uint64_t cycles;
    uint8_t (*read)(tm_6502 *cpu, uint16_t address);
    void (*write)(tm_6502 *cpu, uint16_t address, uint8_t value);
};

// False at brk, and at an instruction that jams the processor or differs from chip to chip.
bool tm_6502_step(tm_6502 *cpu);

#endif
