// Writes every first word of an instruction to a file, each in a slot of its own, and prints the
// offset and length of those that the decoder takes for a 68000's.
#include "exe/instruction.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    enum { SLOT_BYTES = 16, NOP = 0x4e71, PLAIN_EXTENSION = 0x7002 };
    FILE *file = argc == 2 ? fopen(argv[1], "wb") : NULL;
    if (!file)
        return 2;
    for (uint32_t opcode = 0; opcode <= UINT16_MAX; opcode++) {
        uint8_t slot[SLOT_BYTES];
        for (size_t i = 0; i < SLOT_BYTES; i += 2)
            tm_store16(slot + i, i == 0 ? opcode : i < 10 ? PLAIN_EXTENSION : NOP);
        fwrite(slot, 1, sizeof slot, file);
        const tm_instruction decoded = tm_instruction_decode((tm_bytes){slot, sizeof slot});
        if (decoded.bytes && !decoded.needs_68020)
            printf("%04x %u\n", opcode, decoded.bytes);
    }
    return fclose(file) != 0;
}
