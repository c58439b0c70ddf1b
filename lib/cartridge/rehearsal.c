#include "cartridge/rehearsal.h"

#include "cartridge/processor.h"
#include "vcs/timing.h"

// The chips decode few address lines, so each appears many times.
enum { ROM_LINE = 0x1000, TIMER_LINE = 0x200, RIOT_LINE = 0x80, BANK_MASK = 0xfff };
enum { TIA_MASK = 0x3f, VSYNC = 0, WSYNC = 2, RSYNC = 3, AUDC0 = 0x15, AUDF0 = 0x17, AUDV0 = 0x19 };
enum {
    TIA_READ_MASK = 0xf,
    INPT4 = 0xc,
    TIMER_READ = 0x4,
    TIMER_WRITE = 0x14,
    RESET_VECTOR = 0xffc
};
enum { TXS = 0x9a, PHA = 0x48, PHP = 0x08, JSR = 0x20 };
enum { ENTER_RTS = TM_VCS_ENTER + 3, ENDLESS_FRAMES = 3000, PATIENCE_CYCLES = 200000 };

typedef struct {
    tm_6502 cpu; // first, so that its callbacks find the rest
    tm_cartridge *cartridge;
    const uint8_t *bank;
    uint8_t ram[TM_VCS_RAM_END - TM_VCS_RAM], tia[TIA_MASK + 1];
    uint64_t timer_end; // the cycle on which it passes zero
    unsigned timer_shift;
    bool is_in_part;
    const char *fault;
} console;

static void forbid(console *vcs, const char *fault)
{
    if (vcs->is_in_part && !vcs->fault)
        vcs->fault = fault;
}

static uint8_t touch_rom(console *vcs, uint16_t address)
{
    const unsigned offset = address & BANK_MASK, bank = offset - (TM_VCS_BANK_SWITCHES & BANK_MASK);
    if (bank < TM_VCS_BANKS) {
        forbid(vcs, "touches a bank switch; keep away from $fff4 to $fffb");
        vcs->bank = vcs->cartridge->rom + (size_t)bank * TM_VCS_BANK_BYTES;
    }
    return vcs->bank[offset];
}

static uint8_t read_timer(console *vcs, bool is_flag)
{
    if (is_flag && !vcs->is_in_part) // the runtime does nothing but wait for it
        vcs->cpu.cycles = TM_MAX(vcs->cpu.cycles, vcs->timer_end);
    const uint64_t now = vcs->cpu.cycles;
    if (is_flag)
        return now >= vcs->timer_end ? 0x80 : 0;
    return (uint8_t)((vcs->timer_end - now - 1) >> (now < vcs->timer_end ? vcs->timer_shift : 0));
}

static uint8_t read_byte(tm_6502 *cpu, uint16_t address)
{
    console *vcs = (console *)cpu;
    if (address & ROM_LINE)
        return touch_rom(vcs, address);
    if (!(address & RIOT_LINE)) // no collisions, and no buttons pressed
        return (address & TIA_READ_MASK) >= INPT4 ? 0x80 : 0;
    if (!(address & TIMER_LINE))
        return vcs->ram[address % sizeof vcs->ram];
    return address & TIMER_READ ? read_timer(vcs, address & 1) : 0xff;
}

static void write_tia(console *vcs, unsigned index, uint8_t value)
{
    vcs->tia[index] = value;
    if (index == WSYNC)
        vcs->cpu.cycles = TM_ROUND_UP(vcs->cpu.cycles, TM_VCS_LINE_CYCLES);
    if ((index == VSYNC && value & 2) || index == RSYNC)
        forbid(vcs, "writes VSYNC or RSYNC; leave the frame's length to the runtime");
}

static void write_byte(tm_6502 *cpu, uint16_t address, uint8_t value)
{
    static const unsigned shifts[] = {0, 3, 6, 10};
    console *vcs = (console *)cpu;
    if (address & ROM_LINE)
        touch_rom(vcs, address);
    else if (!(address & RIOT_LINE))
        write_tia(vcs, address & TIA_MASK, value);
    else if (!(address & TIMER_LINE)) {
        vcs->ram[address % sizeof vcs->ram] = value;
        if ((uint8_t)address < TM_VCS_PART_RAM)
            forbid(vcs, "writes to the runtime's RAM, $80 to $87; keep to its own variables");
    } else if ((address & TIMER_WRITE) == TIMER_WRITE) {
        forbid(vcs, "sets the timer, which ends the frame; count lines instead");
        vcs->timer_shift = shifts[address % TM_COUNT(shifts)];
        vcs->timer_end = cpu->cycles + ((uint64_t)value << vcs->timer_shift) + 1;
    }
}

static bool is_at(const console *vcs, unsigned address)
{
    return (vcs->cpu.pc & (ROM_LINE | BANK_MASK)) == (address & (ROM_LINE | BANK_MASK));
}

// Runs the runtime until it has entered a routine.
static bool enter_routine(console *vcs, tm_error *error)
{
    for (const uint64_t start = vcs->cpu.cycles; vcs->cpu.cycles - start < PATIENCE_CYCLES;) {
        const bool enters = is_at(vcs, ENTER_RTS);
        if (!tm_6502_step(&vcs->cpu))
            break;
        if (enters)
            return true;
    }
    return TM_FAIL(error, "the runtime has lost its way; install Trackmill again");
}

// Returns the address of its last instruction.
static uint16_t run_routine(console *vcs, tm_vcs_part *part, unsigned way_back)
{
    tm_6502 *cpu = &vcs->cpu;
    uint16_t address = cpu->pc;
    bool is_stack_moved = false; // to the variables or the TIA, as a quick way to write there
    vcs->is_in_part = true;
    for (const uint64_t start = cpu->cycles; !is_at(vcs, way_back) && !vcs->fault;) {
        address = cpu->pc;
        if (!tm_6502_step(cpu))
            forbid(vcs, "runs into brk, or a byte that is no reliable instruction; check its jumps "
                        "and its stack");
        if (cpu->opcode == TXS)
            is_stack_moved = cpu->s < TM_VCS_PART_RAM + part->ram_bytes;
        if (!is_stack_moved && (cpu->opcode == PHA || cpu->opcode == PHP || cpu->opcode == JSR))
            part->stack_bytes = TM_MAX(part->stack_bytes, TM_VCS_RAM_END - 1U - cpu->s);
        if (cpu->cycles - start > PATIENCE_CYCLES)
            forbid(vcs, "does not return; end it with rts");
    }
    if (cpu->s != UINT8_MAX)
        forbid(vcs, "returns with the stack pointer moved; end it with jmp VcsLeave");
    vcs->is_in_part = false;
    return address;
}

static bool play_routine(console *vcs, int index, tm_vcs_routine routine, uint32_t frame,
                         tm_error *error)
{
    static const char *const names[TM_VCS_ROUTINES] = {"Init", "Update", "Draw"};
    if (!enter_routine(vcs, error))
        return false;
    const uint64_t start = vcs->cpu.cycles;
    tm_vcs_part black = {0}, *part = index == TM_UNSET ? &black : &vcs->cartridge->parts[index];
    const uint16_t address = run_routine(
        vcs, part, routine == TM_VCS_UPDATE ? TM_VCS_BACK_FROM_UPDATE : TM_VCS_BACK_FROM_DRAW);
    if (index == TM_UNSET)
        return true;

    const tm_item *item = &vcs->cartridge->show->layout.items[index];
    if (!tm_cartridge_check_ram(vcs->cartridge, index, error))
        return false;
    if (vcs->fault)
        return TM_FAIL_ITEM(error, item, "in its frame %u, at $%04x, %s %s", frame, address,
                            names[routine], vcs->fault);
    const tm_vcs_timing timing = tm_vcs_timing_of(vcs->cartridge->show->tv);
    const uint32_t cycles = (uint32_t)(vcs->cpu.cycles - start);
    const uint32_t most = routine == TM_VCS_UPDATE ? timing.update_cycles : timing.draw_cycles;
    part->cycles[routine] = TM_MAX(part->cycles[routine], cycles);
    return cycles <= most ||
           TM_FAIL_ITEM(error, item,
                        "in its frame %u, %s takes %u cycles, %u more than the %u that it has; %s",
                        frame, names[routine], cycles, cycles - most, most,
                        routine == TM_VCS_DRAW
                            ? "draw fewer lines, or move work to Update"
                            : "move work to the end of Draw, or to a later frame");
}

static void note_chord(const console *vcs, tm_buffer *chords)
{
    tm_vcs_chord chord;
    for (int i = 0; i < TM_VCS_VOICES; i++)
        chord.voices[i] =
            (tm_vcs_sound){vcs->tia[AUDC0 + i] & 15, vcs->tia[AUDF0 + i] % TM_VCS_DIVIDERS,
                           vcs->tia[AUDV0 + i] & TM_VCS_LOUDEST};
    tm_put(chords, &chord, sizeof chord);
}

static bool play_frame(console *vcs, int part, uint32_t frame, tm_buffer *chords, tm_error *error)
{
    if (frame > 0 && !play_routine(vcs, part, TM_VCS_UPDATE, frame, error))
        return false;
    if (!play_routine(vcs, part, frame > 0 ? TM_VCS_DRAW : TM_VCS_INIT, frame, error))
        return false;
    for (const uint64_t start = vcs->cpu.cycles;
         chords && !vcs->tia[VSYNC] && vcs->cpu.cycles - start < PATIENCE_CYCLES;)
        tm_6502_step(&vcs->cpu);
    if (chords)
        note_chord(vcs, chords);
    return true;
}

bool tm_cartridge_rehearse(tm_cartridge *cartridge, tm_progress *progress, tm_buffer *chords,
                           tm_error *error)
{
    console vcs = {{.read = read_byte, .write = write_byte}, cartridge, .bank = cartridge->rom};
    vcs.cpu.pc = (uint16_t)(vcs.bank[RESET_VECTOR + 1] << 8 | vcs.bank[RESET_VECTOR]);
    for (int i = 0; i < cartridge->slot_count; i++) {
        const tm_vcs_slot *slot = &cartridge->slots[i];
        const bool is_endless = cartridge->show->is_endless && i + 1 == cartridge->slot_count;
        progress("measuring", (size_t)i, (size_t)cartridge->slot_count);
        for (uint32_t frame = 0; frame < (is_endless ? ENDLESS_FRAMES : slot->frames); frame++)
            if (!play_frame(&vcs, slot->part, frame, chords, error))
                return false;
    }
    cartridge->is_measured = true;
    return true;
}
