// The stubs of loops that only wait: each turn reads the same places, and changes nothing that the
// next turn would see.
#include "exe/standalone_stubs.h"
#include "formats/standalone.h"

enum { MOST_STEPS = 12, BRA = 0x6000, BSR = 0x6100, CONDITION_BITS = 0xff00, WINDOW_BYTES = 4 };

// What an instruction does with the data registers that its low and high three bits may name.
enum { READS_LOW = 1, CHANGES_LOW = 2, READS_HIGH = 4, SETS_HIGH = 8 };

// Those that change an operand are harmless only if it is a data register.
static const struct {
    uint16_t mask, bits;
    uint8_t uses;
} harmless[] = {
    {0xffff, 0x4e71, 0},                                  // nop
    {0xf100, 0x7000, SETS_HIGH},                          // moveq
    {0xf1c0, 0x1000, READS_LOW | SETS_HIGH},              // move.b to a data register
    {0xe1c0, 0x2000, READS_LOW | SETS_HIGH},              // move.w, move.l
    {0xffc0, 0x0800, READS_LOW},                          // btst #
    {0xf1c0, 0x0100, READS_LOW | READS_HIGH},             // btst
    {0xff00, 0x0c00, READS_LOW},                          // cmpi
    {0xff80, 0x4a00, READS_LOW},                          // tst.b, tst.w
    {0xffc0, 0x4a80, READS_LOW},                          // tst.l
    {0xf100, 0xb000, READS_LOW | READS_HIGH},             // cmp
    {0xa180, 0x8000, READS_LOW | READS_HIGH | SETS_HIGH}, // or, sub, and, add
    {0xa1c0, 0x8080, READS_LOW | READS_HIGH | SETS_HIGH}, // the same, long
    {0xf938, 0x0000, READS_LOW | CHANGES_LOW},            // ori, andi, subi, addi
    {0xff38, 0x0a00, READS_LOW | CHANGES_LOW},            // eori
    {0xf0b8, 0x5000, READS_LOW | CHANGES_LOW},            // addq, subq
    {0xf0f8, 0x5080, READS_LOW | CHANGES_LOW},            // the same, long
    {0xff38, 0x4800, READS_LOW | CHANGES_LOW},            // swap, ext
    {0xf0a0, 0xe000, READS_LOW | CHANGES_LOW},            // shifts by a constant
    {0xf0e0, 0xe080, READS_LOW | CHANGES_LOW},            // the same, long
};

// In the order in which they tell what the loop waits for.
typedef enum { READS_NOTHING, READS_MEMORY, READS_BASED, READS_HARDWARE, READS_BEAM } reading;

typedef struct {
    tm_program_place at;
    tm_instruction instruction;
    reading reads;
} step;

typedef struct {
    step steps[MOST_STEPS];
    int count;
    reading reads;
    tm_cpu_operand window; // even, and the lowest of that kind
} loop;

static bool is_branch(const tm_instruction *instruction)
{
    return instruction->opcode >> 12 == 6 && (instruction->opcode & CONDITION_BITS) != BSR;
}

static uint32_t target_of(const step *s)
{
    return s->at.offset + (uint32_t)s->instruction.target;
}

// A wait for the blitter or for a place within a line is too short to sleep through.
static bool classify(const tm_stubs *stubs, step *s)
{
    const tm_cpu_operand operand = s->instruction.operand;
    uint32_t address;
    if (tm_stubs_may_reach(stubs, s->at, operand, TM_DMACONR) ||
        tm_stubs_may_reach(stubs, s->at, operand, TM_VHPOSR + 1))
        return false;
    for (int32_t beam = TM_VPOSR; beam <= TM_VHPOSR; beam++)
        if (tm_stubs_may_reach(stubs, s->at, operand, beam))
            s->reads = READS_BEAM;
    if (s->reads == READS_BEAM)
        return true;
    if (tm_operand_is_based(operand))
        s->reads = READS_BASED;
    else if (tm_program_fixed_address(stubs->flow.program, s->at, operand, &address))
        s->reads = address >= TM_HARDWARE_START ? READS_HARDWARE : READS_MEMORY;
    else if (operand.mode == TM_ADDRESSING_LONG_ADDRESS ||
             operand.mode == TM_ADDRESSING_PC_DISPLACED)
        s->reads = READS_MEMORY;
    return s->reads != READS_NOTHING || operand.mode <= TM_ADDRESSING_ADDRESS_REGISTER ||
           operand.mode >= TM_ADDRESSING_IMMEDIATE;
}

// Keeps the registers that have been set in `*set`, and those that were read before in `*needed`.
static bool is_harmless(const tm_instruction *instruction, unsigned *set, unsigned *needed)
{
    const unsigned opcode = instruction->opcode, high = 1U << (opcode >> 9 & 7);
    const tm_address_mode mode = instruction->operand.mode;
    const unsigned low =
        mode == TM_ADDRESSING_DATA_REGISTER || mode == TM_ADDRESSING_NONE ? 1U << (opcode & 7) : 0;
    for (size_t i = 0; i < TM_COUNT(harmless); i++) {
        if ((opcode & harmless[i].mask) != harmless[i].bits)
            continue;
        const unsigned uses = harmless[i].uses;
        *needed |= ((uses & READS_LOW ? low : 0) | (uses & READS_HIGH ? high : 0)) & ~*set;
        *set |= (uses & CHANGES_LOW ? low : 0) | (uses & SETS_HIGH ? high : 0);
        return !(*set & *needed);
    }
    return false;
}

static bool has_same_base(tm_cpu_operand a, tm_cpu_operand b)
{
    return tm_operand_is_based(a) ? tm_operand_is_based(b) && a.reg == b.reg
                                  : !tm_operand_is_based(b);
}

// False if the loop would then read two kinds of hardware.
static bool take_reading(loop *l, const step *s)
{
    tm_cpu_operand window = s->instruction.operand;
    window.value &= ~1;
    if (s->reads >= READS_HARDWARE && l->reads >= READS_HARDWARE &&
        (s->reads != l->reads || !has_same_base(window, l->window) ||
         (s->reads == READS_HARDWARE && window.value != l->window.value)))
        return false;
    if (s->reads > l->reads || (s->reads == READS_BEAM && window.value < l->window.value))
        l->window = s->reads > READS_MEMORY ? window : (tm_cpu_operand){.mode = TM_ADDRESSING_NONE};
    l->reads = TM_MAX(l->reads, s->reads);
    return true;
}

static bool branches_within(const loop *l, uint32_t end)
{
    const uint32_t head = l->steps[0].at.offset;
    for (const step *s = l->steps; s < l->steps + l->count; s++)
        if (is_branch(&s->instruction) && target_of(s) > head && target_of(s) < end)
            return true;
    return false;
}

// The longest that begins at `head`.
static bool find_loop(const tm_stubs *stubs, tm_program_place head, loop *found)
{
    loop l = {.window.mode = TM_ADDRESSING_NONE};
    unsigned set = 0, needed = 0;
    found->count = 0;
    for (tm_program_place at = head; l.count < MOST_STEPS;) {
        step *s = &l.steps[l.count++];
        *s = (step){at, tm_program_decode(stubs->flow.program, at), READS_NOTHING};
        const tm_instruction *instruction = &s->instruction;
        at.offset += instruction->bytes;
        if (!instruction->bytes || tm_flow_may_change(&stubs->flow, s->at))
            break;
        if (!is_branch(instruction)) {
            if (!is_harmless(instruction, &set, &needed) || !classify(stubs, s) ||
                !take_reading(&l, s))
                break;
            continue;
        }
        if ((l.count == 1 && !instruction->ends_flow) || branches_within(&l, at.offset))
            break;
        if (target_of(s) == head.offset)
            *found = l;
        if (instruction->ends_flow)
            break;
    }
    // A loop of one word could as well be data.
    return found->count &&
           (found->reads != READS_NOTHING || tm_flow_has(&stubs->flow, head, TM_WORD_IS_CERTAIN));
}

static void put_branch(tm_stubs *stubs, unsigned opcode, uint32_t to)
{
    tm_put16(&stubs->hunk->contents, opcode & CONDITION_BITS);
    tm_put16(&stubs->hunk->contents, to - tm_stubs_here(stubs, 0).offset);
}

// Gives the offset of each step's way out, and after those the one past the last step.
static void put_exits(tm_stubs *stubs, const loop *l, uint32_t exits[MOST_STEPS + 1])
{
    const step *last = &l->steps[l->count - 1];
    for (int i = 0; i <= l->count; i++) {
        const bool is_past = i == l->count;
        if (!is_past && (!is_branch(&l->steps[i].instruction) ||
                         target_of(&l->steps[i]) == l->steps[0].at.offset))
            continue;
        exits[i] = tm_stubs_here(stubs, 0).offset;
        tm_put16(&stubs->hunk->contents, CALL_WAIT_END);
        tm_stubs_put_jump(
            stubs,
            (tm_program_place){last->at.hunk, is_past ? last->at.offset + last->instruction.bytes
                                                      : target_of(&l->steps[i])});
    }
}

// With a `mirror`, the window is read there.
static void put_body(tm_stubs *stubs, const loop *l, const uint32_t *exits, uint32_t again,
                     const tm_program_place *mirror)
{
    for (int i = 0; i < l->count; i++) {
        const step *s = &l->steps[i];
        const tm_cpu_operand operand = s->instruction.operand;
        const uint32_t within = (uint32_t)operand.value - (uint32_t)l->window.value;
        if (is_branch(&s->instruction))
            put_branch(stubs, s->instruction.opcode,
                       target_of(s) == l->steps[0].at.offset ? again : exits[i]);
        else if (mirror && s->reads >= READS_BASED && has_same_base(operand, l->window) &&
                 within < WINDOW_BYTES)
            tm_stubs_put_copy(stubs, s->at, &s->instruction,
                              &(tm_program_place){mirror->hunk, mirror->offset + within});
        else
            tm_stubs_put_copy(stubs, s->at, &s->instruction, NULL);
    }
    put_branch(stubs, BRA, exits[l->count]);
}

static void put_with_field(tm_stubs *stubs, unsigned opcode, tm_program_place record,
                           uint32_t field)
{
    tm_put16(&stubs->hunk->contents, opcode);
    tm_stubs_put_place(stubs, (tm_program_place){record.hunk, record.offset + field});
}

// It moves the pretended beam on by itself, since a call of the kernel takes as long as a line.
static void put_next_line(tm_stubs *stubs, tm_program_place record)
{
    enum { DECREMENT = 0x5379, BNE = 0x6600, PUSH_D0 = 0x2f00, LOAD_D0 = 0x2039 };
    enum { ADD_D0 = 0xd1b9, POP_D0 = 0x201f, STEP_BYTES = 16 };
    tm_buffer *out = &stubs->hunk->contents;
    put_with_field(stubs, DECREMENT, record, SITE_LINES);
    tm_put16(out, BNE | 4);
    tm_put16(out, CALL_WAIT_NEXT);
    tm_put16(out, BRA | STEP_BYTES);
    tm_put16(out, PUSH_D0);
    put_with_field(stubs, LOAD_D0, record, SITE_STEP);
    put_with_field(stubs, ADD_D0, record, SITE_VALUE);
    tm_put16(out, POP_D0);
}

bool tm_stubs_add_wait(tm_stubs *stubs, tm_program_place at, uint32_t *entry)
{
    loop l;
    if (!tm_flow_has(&stubs->flow, at, TM_WORD_IS_NAMED) || !find_loop(stubs, at, &l))
        return false;
    tm_buffer *out = &stubs->hunk->contents;
    uint32_t exits[MOST_STEPS + 1];
    put_exits(stubs, &l, exits);

    // A part that lives in its interrupts has drawn a picture whenever one has woken it.
    const uint32_t again = tm_stubs_here(stubs, 0).offset;
    tm_put16(out, CALL_WAIT_NEXT);
    if (l.reads == READS_NOTHING || l.window.value == TM_MOUSE_BUTTON - 1)
        tm_put16(out, CALL_WAIT_END);
    *entry = tm_stubs_here(stubs, 0).offset;
    tm_stubs_put_address_code(stubs, l.window, 0);
    const tm_program_place record = tm_stubs_here(stubs, 2);
    tm_stubs_put_call_and_record(stubs, CALL_WAIT_BEGIN, at, l.window);
    const uint32_t to_beam = tm_stubs_here(stubs, 2).offset;
    put_branch(stubs, BRA, to_beam + 2);
    put_body(stubs, &l, exits, again, NULL);
    if (l.reads != READS_BEAM && l.reads != READS_BASED)
        return true;

    const uint32_t next_line = tm_stubs_here(stubs, 0).offset;
    put_next_line(stubs, record);
    if (!out->out_of_memory)
        tm_store16(out->data + to_beam, (uint16_t)(out->size - to_beam));
    put_body(stubs, &l, exits, next_line,
             &(tm_program_place){record.hunk, record.offset + SITE_VALUE});
    return true;
}
