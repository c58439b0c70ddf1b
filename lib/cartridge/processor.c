#include "cartridge/processor.h"

enum { CARRY = 1, ZERO = 2, NO_IRQ = 4, DECIMAL = 8, PUSHED = 0x30, OVER = 0x40, MINUS = 0x80 };
enum { STACK = 0x100 };

// clang-format off
typedef enum {
    BAD,
    // These read their operand,
    ORA, AND, EOR, ADC, SBC, CMP, CPX, CPY, BIT, LDA, LDX, LDY, LAX, LAS, ANC, ALR, ARR, SBX, NOP,
    // these write it,
    STA, STX, STY, SAX,
    // these do both,
    ASL, ROL, LSR, ROR, DEC, INC, SLO, RLA, SRE, RRA, DCP, ISC,
    // and these neither.
    TAX, TAY, TXA, TYA, TSX, TXS, INX, INY, DEX, DEY, CLC, SEC, CLI, SEI, CLV, CLD, SED,
    PHA, PHP, PLA, PLP, JSR, RTS, RTI, JMP, JMI, BRA,
} operation;

static const uint8_t operations[256] = {
    BAD, ORA, BAD, SLO, NOP, ORA, ASL, SLO, PHP, ORA, ASL, ANC, NOP, ORA, ASL, SLO,
    BRA, ORA, BAD, SLO, NOP, ORA, ASL, SLO, CLC, ORA, NOP, SLO, NOP, ORA, ASL, SLO,
    JSR, AND, BAD, RLA, BIT, AND, ROL, RLA, PLP, AND, ROL, ANC, BIT, AND, ROL, RLA,
    BRA, AND, BAD, RLA, NOP, AND, ROL, RLA, SEC, AND, NOP, RLA, NOP, AND, ROL, RLA,
    RTI, EOR, BAD, SRE, NOP, EOR, LSR, SRE, PHA, EOR, LSR, ALR, JMP, EOR, LSR, SRE,
    BRA, EOR, BAD, SRE, NOP, EOR, LSR, SRE, CLI, EOR, NOP, SRE, NOP, EOR, LSR, SRE,
    RTS, ADC, BAD, RRA, NOP, ADC, ROR, RRA, PLA, ADC, ROR, ARR, JMI, ADC, ROR, RRA,
    BRA, ADC, BAD, RRA, NOP, ADC, ROR, RRA, SEI, ADC, NOP, RRA, NOP, ADC, ROR, RRA,
    NOP, STA, NOP, SAX, STY, STA, STX, SAX, DEY, NOP, TXA, BAD, STY, STA, STX, SAX,
    BRA, STA, BAD, BAD, STY, STA, STX, SAX, TYA, STA, TXS, BAD, BAD, STA, BAD, BAD,
    LDY, LDA, LDX, LAX, LDY, LDA, LDX, LAX, TAY, LDA, TAX, LAX, LDY, LDA, LDX, LAX,
    BRA, LDA, BAD, LAX, LDY, LDA, LDX, LAX, CLV, LDA, TSX, LAS, LDY, LDA, LDX, LAX,
    CPY, CMP, NOP, DCP, CPY, CMP, DEC, DCP, INY, CMP, DEX, SBX, CPY, CMP, DEC, DCP,
    BRA, CMP, BAD, DCP, NOP, CMP, DEC, DCP, CLD, CMP, NOP, DCP, NOP, CMP, DEC, DCP,
    CPX, SBC, NOP, ISC, CPX, SBC, INC, ISC, INX, SBC, NOP, SBC, CPX, SBC, INC, ISC,
    BRA, SBC, BAD, ISC, NOP, SBC, INC, ISC, SED, SBC, NOP, ISC, NOP, SBC, INC, ISC,
};

typedef enum { NONE, IMM, ZP, ZPI, ABS, ABI, ABY, IZX, IZY } mode; // I is X, or Y beside X

// By an opcode's low five bits.
static const uint8_t modes[32] = {
    IMM,  IZX, IMM,  IZX, ZP,  ZP,  ZP,  ZP,  NONE, IMM, NONE, IMM, ABS, ABS, ABS, ABS,
    NONE, IZY, NONE, IZY, ZPI, ZPI, ZPI, ZPI, NONE, ABY, NONE, ABY, ABI, ABI, ABI, ABI,
};
static const uint8_t mode_cycles[] = {2, 2, 3, 4, 4, 4, 4, 6, 5};
// clang-format on

enum { LAX_IMMEDIATE = 0xab };

static uint8_t fetch(tm_6502 *cpu)
{
    return cpu->read(cpu, cpu->pc++);
}

static uint16_t fetch_word(tm_6502 *cpu)
{
    const uint8_t low = fetch(cpu);
    return (uint16_t)(fetch(cpu) << 8 | low);
}

// The high byte comes from the same page.
static uint16_t pointer_at(tm_6502 *cpu, uint16_t address)
{
    const uint8_t low = cpu->read(cpu, address);
    return (uint16_t)(cpu->read(cpu, (uint16_t)((address & 0xff00) | (uint8_t)(address + 1))) << 8 |
                      low);
}

static uint16_t indexed(tm_6502 *cpu, uint16_t base, uint8_t index, operation op)
{
    cpu->cycles += op >= STA || (base & 0xff) + index > 0xff;
    return (uint16_t)(base + index);
}

static uint16_t operand_address(tm_6502 *cpu, mode kind, operation op)
{
    const uint8_t index = op == LDX || op == STX || op == LAX || op == SAX ? cpu->y : cpu->x;
    switch (kind) {
    case ZP:
        return fetch(cpu);
    case ZPI:
        return (uint8_t)(fetch(cpu) + index);
    case ABS:
        return fetch_word(cpu);
    case ABI:
        return indexed(cpu, fetch_word(cpu), index, op);
    case ABY:
        return indexed(cpu, fetch_word(cpu), cpu->y, op);
    case IZX:
        return pointer_at(cpu, (uint8_t)(fetch(cpu) + cpu->x));
    case IZY:
        return indexed(cpu, pointer_at(cpu, fetch(cpu)), cpu->y, op);
    default:
        return kind == IMM ? cpu->pc++ : cpu->pc;
    }
}

static void set_flag(tm_6502 *cpu, unsigned flag, bool is_set)
{
    cpu->flags = (uint8_t)(is_set ? cpu->flags | flag : cpu->flags & ~flag);
}

static uint8_t tested(tm_6502 *cpu, int value)
{
    set_flag(cpu, ZERO, (uint8_t)value == 0);
    set_flag(cpu, MINUS, value & MINUS);
    return (uint8_t)value;
}

static uint8_t compare(tm_6502 *cpu, uint8_t left, uint8_t right)
{
    set_flag(cpu, CARRY, left >= right);
    return tested(cpu, left - right);
}

static void add_binary(tm_6502 *cpu, uint8_t value)
{
    const int sum = cpu->a + value + (cpu->flags & CARRY);
    set_flag(cpu, OVER, (cpu->a ^ sum) & (value ^ sum) & MINUS);
    set_flag(cpu, CARRY, sum > 0xff);
    cpu->a = tested(cpu, sum);
}

static void add(tm_6502 *cpu, uint8_t value)
{
    const int before = cpu->a, low = (before & 15) + (value & 15) + (cpu->flags & CARRY);
    add_binary(cpu, value);
    if (!(cpu->flags & DECIMAL))
        return;
    const int sum = (before & 0xf0) + (value & 0xf0) + (low > 9 ? ((low + 6) & 15) + 16 : low);
    set_flag(cpu, MINUS, sum & MINUS);
    set_flag(cpu, OVER, (before ^ sum) & (value ^ sum) & MINUS);
    set_flag(cpu, CARRY, sum >= 0xa0);
    cpu->a = (uint8_t)(sum >= 0xa0 ? sum + 0x60 : sum);
}

static void subtract(tm_6502 *cpu, uint8_t value)
{
    const int before = cpu->a, low = (before & 15) - (value & 15) - !(cpu->flags & CARRY);
    add_binary(cpu, (uint8_t)~value);
    if (!(cpu->flags & DECIMAL))
        return;
    const int rest = (before & 0xf0) - (value & 0xf0) + (low < 0 ? ((low - 6) & 15) - 16 : low);
    cpu->a = (uint8_t)(rest < 0 ? rest - 0x60 : rest);
}

static uint8_t change(tm_6502 *cpu, operation op, uint8_t value)
{
    const int carry = cpu->flags & CARRY;
    if (op == DEC || op == INC)
        return tested(cpu, op == INC ? value + 1 : value - 1);
    const bool is_left = op == ASL || op == ROL;
    set_flag(cpu, CARRY, value & (is_left ? MINUS : 1));
    if (is_left)
        return tested(cpu, value << 1 | (op == ROL ? carry : 0));
    return tested(cpu, value >> 1 | (op == ROR ? carry << 7 : 0));
}

static void take(tm_6502 *cpu, operation op, uint8_t value)
{
    switch (op) {
    case ORA:
        cpu->a = tested(cpu, cpu->a | value);
        break;
    case AND:
        cpu->a = tested(cpu, cpu->a & value);
        break;
    case EOR:
        cpu->a = tested(cpu, cpu->a ^ value);
        break;
    case ADC:
        add(cpu, value);
        break;
    case SBC:
        subtract(cpu, value);
        break;
    case CMP:
        compare(cpu, cpu->a, value);
        break;
    case CPX:
        compare(cpu, cpu->x, value);
        break;
    case CPY:
        compare(cpu, cpu->y, value);
        break;
    case LDA:
        cpu->a = tested(cpu, value);
        break;
    case LDX:
        cpu->x = tested(cpu, value);
        break;
    case LDY:
        cpu->y = tested(cpu, value);
        break;
    case LAX:
        cpu->a = cpu->x = tested(cpu, value);
        break;
    case LAS:
        cpu->a = cpu->x = cpu->s = tested(cpu, value & cpu->s);
        break;
    case SBX:
        cpu->x = compare(cpu, cpu->a & cpu->x, value);
        break;
    case ALR:
        cpu->a = change(cpu, LSR, cpu->a & value);
        break;
    case ANC:
        cpu->a = tested(cpu, cpu->a & value);
        set_flag(cpu, CARRY, cpu->a & MINUS);
        break;
    case ARR:
        cpu->a = change(cpu, ROR, cpu->a & value);
        set_flag(cpu, CARRY, cpu->a & OVER);
        set_flag(cpu, OVER, (cpu->a ^ cpu->a << 1) & OVER);
        break;
    case BIT:
        set_flag(cpu, ZERO, !(cpu->a & value));
        set_flag(cpu, MINUS, value & MINUS);
        set_flag(cpu, OVER, value & OVER);
        break;
    default:
        break;
    }
}

static void modify(tm_6502 *cpu, operation op, uint16_t address)
{
    // Each undocumented one is a documented one, and then takes its result.
    static const uint8_t takers[] = {ORA, AND, EOR, ADC, CMP, SBC};
    cpu->cycles += 2;
    const operation first = op >= SLO ? (operation)(op - SLO + ASL) : op;
    const uint8_t value = change(cpu, first, cpu->read(cpu, address));
    cpu->write(cpu, address, value);
    if (op >= SLO)
        take(cpu, (operation)takers[op - SLO], value);
}

static void push(tm_6502 *cpu, int value)
{
    cpu->cycles++;
    cpu->write(cpu, STACK | cpu->s--, (uint8_t)value);
}

static uint8_t pull(tm_6502 *cpu, unsigned cycles)
{
    cpu->cycles += cycles;
    return cpu->read(cpu, STACK | ++cpu->s);
}

static uint16_t pull_word(tm_6502 *cpu, unsigned cycles)
{
    const uint8_t low = pull(cpu, cycles);
    return (uint16_t)(pull(cpu, 0) << 8 | low);
}

static void branch(tm_6502 *cpu)
{
    static const uint8_t tests[] = {MINUS, OVER, CARRY, ZERO};
    const int8_t distance = (int8_t)fetch(cpu);
    if (!(cpu->flags & tests[cpu->opcode >> 6]) == !!(cpu->opcode & 0x20))
        return;
    const uint16_t target = (uint16_t)(cpu->pc + distance);
    cpu->cycles += 1U + (target >> 8 != cpu->pc >> 8);
    cpu->pc = target;
}

static void jump(tm_6502 *cpu, operation op)
{
    const uint16_t target = fetch_word(cpu);
    cpu->cycles += op == JMP ? 1 : op == JMI ? 3 : 2;
    if (op == JSR) {
        push(cpu, (cpu->pc - 1) >> 8);
        push(cpu, cpu->pc - 1);
    }
    cpu->pc = op == JMI ? pointer_at(cpu, target) : target;
}

static void act(tm_6502 *cpu, operation op)
{
    cpu->cycles += 2;
    switch (op) {
    case TAX:
        cpu->x = tested(cpu, cpu->a);
        break;
    case TAY:
        cpu->y = tested(cpu, cpu->a);
        break;
    case TXA:
        cpu->a = tested(cpu, cpu->x);
        break;
    case TYA:
        cpu->a = tested(cpu, cpu->y);
        break;
    case TSX:
        cpu->x = tested(cpu, cpu->s);
        break;
    case TXS:
        cpu->s = cpu->x;
        break;
    case INX:
        cpu->x = tested(cpu, cpu->x + 1);
        break;
    case INY:
        cpu->y = tested(cpu, cpu->y + 1);
        break;
    case DEX:
        cpu->x = tested(cpu, cpu->x - 1);
        break;
    case DEY:
        cpu->y = tested(cpu, cpu->y - 1);
        break;
    case CLC:
    case SEC:
        set_flag(cpu, CARRY, op == SEC);
        break;
    case CLI:
    case SEI:
        set_flag(cpu, NO_IRQ, op == SEI);
        break;
    case CLD:
    case SED:
        set_flag(cpu, DECIMAL, op == SED);
        break;
    case CLV:
        set_flag(cpu, OVER, false);
        break;
    case PHA:
        push(cpu, cpu->a);
        break;
    case PHP:
        push(cpu, cpu->flags | PUSHED);
        break;
    case PLA:
        cpu->a = tested(cpu, pull(cpu, 2));
        break;
    case PLP:
        cpu->flags = pull(cpu, 2);
        break;
    case RTS:
        cpu->pc = (uint16_t)(pull_word(cpu, 4) + 1);
        break;
    case RTI:
        cpu->flags = pull(cpu, 2);
        cpu->pc = pull_word(cpu, 2);
        break;
    case BRA:
        branch(cpu);
        break;
    default:
        jump(cpu, op);
        break;
    }
}

bool tm_6502_step(tm_6502 *cpu)
{
    cpu->opcode = fetch(cpu);
    const operation op = (operation)operations[cpu->opcode];
    if (op == BAD || (cpu->opcode == LAX_IMMEDIATE && cpu->read(cpu, cpu->pc) != 0))
        return false;
    if (op >= TAX) {
        act(cpu, op);
        return true;
    }
    const mode kind = (mode)modes[cpu->opcode % sizeof modes];
    cpu->cycles += mode_cycles[kind];
    const uint16_t address = operand_address(cpu, kind, op);
    if (op < STA)
        take(cpu, op, cpu->read(cpu, address));
    else if (op < ASL)
        cpu->write(cpu, address,
                   (const uint8_t[]){cpu->a, cpu->x, cpu->y, cpu->a & cpu->x}[op - STA]);
    else if (kind == NONE)
        cpu->a = change(cpu, op, cpu->a);
    else
        modify(cpu, op, address);
    return true;
}
