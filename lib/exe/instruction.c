#include "exe/instruction.h"

#include "base/error.h"

// Sets of addressing modes, with a bit for each.
enum {
    ANY = 0xfff,
    DATA = 0xffd,
    WRITABLE = 0x1ff,
    DATA_WRITABLE = 0x1fd,
    MEMORY_WRITABLE = 0x1fc,
    CONTROL = 0x7e4,
    TO_SAVE = 0x1f4,
    TO_RESTORE = 0x7ec,
};

// What else an instruction has. Its size is a word unless one of the first two says otherwise.
enum { SIZED = 1, LONG = 2, ONE_WORD = 4, CONSTANT = 8, MOVES = 16, BRANCHES = 32, ENDS = 64 };
enum { LATER = 128 }; // only from the 68020 on

// The first row counts whose bits match and whose modes allow the operand.
static const struct form {
    uint16_t mask, bits, modes;
    uint8_t traits;
} forms[] = {
    {0xfdbf, 0x003c, 0, ONE_WORD},                     // ori, andi to ccr or sr
    {0xffbf, 0x0a3c, 0, ONE_WORD},                     // eori to them
    {0xf138, 0x0108, 0, ONE_WORD},                     // movep
    {0xf1c0, 0x0100, DATA, 0},                         // btst
    {0xf100, 0x0100, DATA_WRITABLE, 0},                // bchg, bclr, bset
    {0xffc0, 0x0800, DATA & ~0x800, ONE_WORD},         // btst #
    {0xff00, 0x0800, DATA_WRITABLE, ONE_WORD},         // bchg, bclr, bset #
    {0xf900, 0x0000, DATA_WRITABLE, SIZED | CONSTANT}, // ori, andi, subi, addi
    {0xff00, 0x0a00, DATA_WRITABLE, SIZED | CONSTANT}, // eori
    {0xff00, 0x0c00, DATA_WRITABLE, SIZED | CONSTANT}, // cmpi
    {0xf000, 0x1000, DATA, MOVES},
    {0xf000, 0x2000, ANY, MOVES | LONG},
    {0xf000, 0x3000, ANY, MOVES},
    {0xffc0, 0x40c0, DATA_WRITABLE, 0},                  // move from sr
    {0xfdc0, 0x44c0, DATA, 0},                           // move to ccr or sr
    {0xf900, 0x4000, DATA_WRITABLE, SIZED},              // negx, clr, neg, not
    {0xffc0, 0x4800, DATA_WRITABLE, 0},                  // nbcd
    {0xffc0, 0x4840, CONTROL | 1, 0},                    // pea, swap
    {0xffb8, 0x4880, 0, 0},                              // ext
    {0xff80, 0x4880, TO_SAVE, ONE_WORD},                 // movem
    {0xff80, 0x4c80, TO_RESTORE, ONE_WORD},              // movem
    {0xff00, 0x4a00, DATA_WRITABLE, 0},                  // tst, tas
    {0xfff8, 0x4e50, 0, ONE_WORD},                       // link
    {0xffe0, 0x4e40, 0, 0},                              // trap, unlk
    {0xfff0, 0x4e60, 0, 0},                              // move usp
    {0xfffe, 0x4e70, 0, 0},                              // reset, nop
    {0xffff, 0x4e72, 0, ONE_WORD},                       // stop
    {0xffff, 0x4e76, 0, 0},                              // trapv
    {0xfff9, 0x4e71, 0, ENDS},                           // rte, rts, rtr
    {0xffc0, 0x4e80, CONTROL, 0},                        // jsr
    {0xffc0, 0x4ec0, CONTROL, ENDS},                     // jmp
    {0xf1c0, 0x41c0, CONTROL, 0},                        // lea
    {0xf1c0, 0x4180, DATA, 0},                           // chk
    {0xf0f8, 0x50c8, 0, BRANCHES},                       // dbcc
    {0xf0c0, 0x50c0, DATA_WRITABLE, 0},                  // scc
    {0xf000, 0x5000, WRITABLE, SIZED},                   // addq, subq
    {0xff00, 0x6000, 0, BRANCHES | ENDS},                // bra
    {0xf000, 0x6000, 0, BRANCHES},                       // bsr, bcc
    {0xf100, 0x7000, 0, 0},                              // moveq
    {0xb0c0, 0x80c0, DATA, 0},                           // div, mul
    {0xb1f0, 0x8100, 0, 0},                              // sbcd, abcd
    {0xf1f0, 0xc140, 0, 0},                              // exg
    {0xf1f8, 0xc188, 0, 0},                              // exg
    {0xb100, 0x8000, DATA, SIZED},                       // or, and
    {0xb100, 0x8100, MEMORY_WRITABLE, SIZED},            // or, and
    {0xb1c0, 0x90c0, ANY, 0},                            // suba, adda
    {0xb1c0, 0x91c0, ANY, LONG},                         // suba, adda
    {0xb100, 0x9000, ANY, SIZED},                        // sub, add
    {0xb130, 0x9100, 0, SIZED},                          // subx, addx
    {0xb100, 0x9100, MEMORY_WRITABLE, SIZED},            // sub, add
    {0xf1c0, 0xb0c0, ANY, 0},                            // cmpa
    {0xf1c0, 0xb1c0, ANY, LONG},                         // cmpa
    {0xf100, 0xb000, ANY, SIZED},                        // cmp
    {0xf138, 0xb108, 0, SIZED},                          // cmpm
    {0xf100, 0xb100, DATA_WRITABLE, SIZED},              // eor
    {0xf8c0, 0xe0c0, MEMORY_WRITABLE, 0},                // shifts in memory
    {0xf000, 0xe000, 0, SIZED},                          // shifts
    {0xff80, 0x4c00, DATA, ONE_WORD | LONG | LATER},     // mul.l, div.l
    {0xfff8, 0x49c0, 0, LATER},                          // extb
    {0xf8c0, 0xe8c0, CONTROL | 1, ONE_WORD | LATER},     // bit fields
    {0xfff8, 0x4808, 0, CONSTANT | LONG | LATER},        // link.l
    {0xff00, 0x4a00, ANY, SIZED | LATER},                // tst
    {0xff00, 0x0c00, CONTROL, SIZED | CONSTANT | LATER}, // cmpi
};

static tm_address_mode mode_of(unsigned mode, unsigned reg)
{
    return (tm_address_mode)TM_MIN(mode < 7 ? mode : mode + reg, TM_ADDRESSING_NONE);
}

static uint32_t index_bytes(unsigned extension)
{
    static const uint8_t displacement[] = {0, 0, 2, 4};
    return extension & 0x100 ? displacement[extension >> 4 & 3] + displacement[extension & 3] : 0;
}

static tm_cpu_operand read_operand(tm_reader *in, tm_address_mode mode, unsigned reg, bool is_long,
                                   tm_instruction *instruction)
{
    tm_cpu_operand operand = {mode, reg, (uint32_t)in->position, 0, 0};
    if (mode < TM_ADDRESSING_DISPLACED)
        return operand;
    const bool has_long =
        mode == TM_ADDRESSING_LONG_ADDRESS || (mode == TM_ADDRESSING_IMMEDIATE && is_long);
    operand.value = has_long ? (int32_t)tm_read32(in) : (int16_t)tm_read16(in);
    if (mode == TM_ADDRESSING_PC_DISPLACED) {
        instruction->has_target = true;
        instruction->target = (int32_t)operand.position + operand.value;
    } else if (mode == TM_ADDRESSING_INDEXED || mode == TM_ADDRESSING_PC_INDEXED) {
        instruction->is_misread |= (operand.value & 0x700) != 0;
        tm_read_bytes(in, index_bytes((uint16_t)operand.value));
    }
    operand.bytes = (uint32_t)in->position - operand.position;
    return operand;
}

static void read_branch(tm_reader *in, unsigned opcode, tm_instruction *instruction)
{
    const unsigned distance = opcode >> 12 == 6 ? opcode & 0xff : 0;
    instruction->has_target = true;
    instruction->is_misread = distance == 0xff;
    instruction->target = (int32_t)(2 + (distance == 0      ? (uint32_t)(int16_t)tm_read16(in)
                                         : distance == 0xff ? tm_read32(in)
                                                            : (uint32_t)(int8_t)distance));
}

static uint32_t reserved_stack(tm_bytes code)
{
    enum { LINK = 0x4e50, LEA = 0x4fef, ADD = 0xdefc, SUBTRACT = 0x9efc, AS_LONG = 0x100 }; // to a7
    tm_reader in = {.bytes = code};
    const unsigned opcode = tm_read16(&in), arithmetic = opcode & ~(unsigned)AS_LONG;
    if ((opcode & ~7U) != LINK && opcode != LEA && arithmetic != ADD && arithmetic != SUBTRACT)
        return 0;
    const int64_t number =
        opcode != LEA && opcode & AS_LONG ? (int32_t)tm_read32(&in) : (int16_t)tm_read16(&in);
    return (uint32_t)TM_MAX(arithmetic == SUBTRACT ? number : -number, 0);
}

tm_instruction tm_instruction_decode(tm_bytes code)
{
    tm_reader in = {.bytes = code};
    const unsigned opcode = tm_read16(&in), size = opcode >> 6 & 3;
    const tm_address_mode source = mode_of(opcode >> 3 & 7, opcode & 7),
                          destination = mode_of(opcode >> 6 & 7, opcode >> 9 & 7);
    for (const struct form *form = forms; form < forms + TM_COUNT(forms); form++) {
        const unsigned modes = form->modes & (form->traits & SIZED && size == 0 ? DATA : ANY);
        if ((opcode & form->mask) != form->bits || (form->traits & SIZED && size == 3) ||
            (form->modes && !(modes >> source & 1)) ||
            (form->traits & MOVES && !(form->modes & WRITABLE & 1U << destination)))
            continue;
        const bool is_long = form->traits & LONG || (form->traits & SIZED && size == 2);
        tm_instruction instruction = {.opcode = (uint16_t)opcode,
                                      .needs_68020 = form->traits & LATER,
                                      .operand.mode = TM_ADDRESSING_NONE,
                                      .moved_to.mode = TM_ADDRESSING_NONE,
                                      .ends_flow = form->traits & ENDS,
                                      .stack_bytes = reserved_stack(code)};
        if (form->traits & (ONE_WORD | CONSTANT))
            read_operand(&in, TM_ADDRESSING_IMMEDIATE, 0, is_long && form->traits & CONSTANT,
                         &instruction);
        if (form->modes)
            instruction.operand = read_operand(&in, source, opcode & 7, is_long, &instruction);
        if (form->traits & MOVES)
            instruction.moved_to =
                read_operand(&in, destination, opcode >> 9 & 7, is_long, &instruction);
        if (form->traits & BRANCHES)
            read_branch(&in, opcode, &instruction);
        instruction.bytes = in.overrun ? 0 : (uint32_t)in.position;
        return instruction;
    }
    return (tm_instruction){0};
}

unsigned tm_instruction_moves(const tm_instruction *instruction)
{
    static const uint8_t bytes[16] = {[1] = 1, [2] = 4, [3] = 2};
    return instruction->bytes ? bytes[instruction->opcode >> 12] : 0;
}

// Patterns of an instruction's first two words.
typedef struct {
    uint32_t mask, bits;
    const char *name;
} pattern;

static const char *name_of(tm_bytes code, const pattern *patterns)
{
    const uint32_t words = tm_read32(&(tm_reader){.bytes = code});
    while (patterns->name && (words & patterns->mask) != patterns->bits)
        patterns++;
    return patterns->name;
}

const char *tm_instruction_not_on_68000(tm_bytes code)
{
    static const pattern later[] = {
        {0xffc00000, 0x4c000000, "a 32-bit multiplication"},
        {0xffc00000, 0x4c400000, "a 32-bit division"},
        {0xfff80000, 0x49c00000, "extb.l"},
        {0xf8c00000, 0xe8c00000, "a bit-field instruction"},
        {0xfff80000, 0x48080000, "link.l"},
        {0xf1c00000, 0x41000000, "chk.l"},
        {0xf9c00000, 0x00c00000, "chk2 or cmp2"},
        {0xf9c00000, 0x08c00000, "cas"},
        {0xf1f00000, 0x81400000, "pack"},
        {0xf1f00000, 0x81800000, "unpk"},
        {0xf0f80000, 0x50f80000, "trapcc"},
        {0xffff0000, 0x4e740000, "rtd"},
        {0xfffe0000, 0x4e7a0000, "movec"},
        {0xffc00000, 0x42c00000, "a move from ccr"},
        {0xffff0000, 0x4afc0000, NULL}, // "illegal", which the next row would take
        {0xff000000, 0x4a000000, "tst with this operand"},
        {0xff000000, 0x0c000000, "cmpi with this operand"},
        {0},
    };
    const tm_instruction instruction = tm_instruction_decode(code);
    if (instruction.bytes && !instruction.needs_68020)
        return NULL;
    return name_of(code, later);
}

const char *tm_instruction_not_on_68060(tm_bytes code)
{
    static const pattern dropped[] = {
        {0xffc00400, 0x4c000400, "a multiplication with a 64-bit product"},
        {0xffc00400, 0x4c400400, "a division of 64 bits"},
        {0xf1380000, 0x01080000, "movep"},
        {0xf9c00000, 0x00c00000, "chk2 or cmp2"},
        {0xfdff0000, 0x0cfc0000, "cas2"},
        {0},
    };
    return name_of(code, dropped);
}

bool tm_instruction_needs_fpu(tm_bytes code)
{
    return tm_read16(&(tm_reader){.bytes = code}) >> 9 == 0xf200 >> 9;
}
