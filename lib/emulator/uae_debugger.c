#include "emulator/uae_debugger.h"

#include "formats/table.h"
#include "machine/bus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_PER_LINE = 16, LINE_START = 9, WORD_WIDTH = 5, TRAP_BYTES = 2 };
enum { ZORRO_II_RAM = 0x200000 };

static bool has_prompt(const char *answer)
{
    return answer[0] == '>' || strstr(answer, "\n>");
}

static bool await(tm_debugger *debugger, double seconds, tm_stop *stop)
{
    if (!tm_console_receive(debugger->console, seconds, &debugger->answer) ||
        !has_prompt(tm_debugger_answer(debugger)))
        return false;
    const char *text = tm_debugger_answer(debugger), *hit = strstr(text, "Memwatch ");
    *stop = tm_debugger_take_registers(text);
    stop->is_call = stop->program_counter == INSPECT_ROM_CALL + TRAP_BYTES;
    if (hit) {
        stop->watch = (int)tm_debugger_number(hit, "Memwatch ", 10);
        stop->address = tm_debugger_number(hit, " break at ", 16);
        stop->writer = strstr(hit, " CPUDW ") ? tm_debugger_number(hit, " PC=", 16) : 0;
    }
    return true;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static void read_memory(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size)
{
    const size_t lines = (size + BYTES_PER_LINE - 1) / BYTES_PER_LINE;
    memset(bytes, 0, size);
    for (const char *line = tm_debugger_ask(debugger, "m $%x $%zx\n", address, lines); *line;
         line = next_line(line)) {
        const size_t offset = (uint32_t)strtoul(line, NULL, 16) - address;
        if (strcspn(line, "\n") < LINE_START + BYTES_PER_LINE / 2 * WORD_WIDTH)
            continue;
        for (size_t i = 0; i < BYTES_PER_LINE && offset + i < size; i++)
            bytes[offset + i] =
                (uint8_t)(strtoul(line + LINE_START + i / 2 * WORD_WIDTH, NULL, 16) >>
                          (i % 2 ? 0 : 8));
    }
}

static void write32(tm_debugger *debugger, uint32_t address, uint32_t value)
{
    tm_debugger_ask(debugger, "W $%x $%x.l\n", address, value);
}

// A line has two registers, each as "offset name<tab>value<tab>".
void tm_debugger_read_chips(tm_debugger *debugger, uint8_t registers[TM_CHIP_REGISTER_BYTES])
{
    memset(registers, 0, TM_CHIP_REGISTER_BYTES);
    const char *at = tm_debugger_ask(debugger, "e\n");
    for (const char *tab; (tab = strchr(at, '\t'));) {
        const unsigned long offset = strtoul(at, NULL, 16);
        char *end;
        const unsigned long value = strtoul(tab, &end, 16);
        if (offset < TM_CHIP_REGISTER_BYTES - 1)
            tm_store16(registers + offset, (uint32_t)value);
        at = end + (*end != '\0');
    }
}

static tm_beam read_beam(tm_debugger *debugger)
{
    const char *text = tm_debugger_ask(debugger, "c\n");
    const uint32_t lines = TM_LINES_PER_FRAME - 1 + tm_debugger_number(text, " LOF=", 10);
    return (tm_beam){tm_debugger_number(text, "[frames: ", 10),
                     tm_debugger_number(text, " VPOS: ", 16) * TM_SLOTS_PER_LINE +
                         tm_debugger_number(text, " HPOS: ", 16),
                     lines * TM_SLOTS_PER_LINE, (uint16_t)tm_debugger_number(text, "DMACON: ", 16)};
}

// FS-UAE masks an address in Zorro II RAM with that RAM's size before it compares it. So a watch on
// the last 2 MB never sees its own writes, and passes off all near it as writes to chip RAM.
static tm_write_watch watchable_part(const tm_debugger *debugger, tm_write_watch watch)
{
    const uint32_t from = TM_MAX(debugger->fast_bytes, (uint32_t)ZORRO_II_RAM),
                   until = ZORRO_II_RAM + debugger->fast_bytes;
    if (watch.address < from)
        watch.bytes = TM_MIN(watch.bytes, from - watch.address);
    return watch.address >= from && watch.address < until ? (tm_write_watch){0} : watch;
}

void tm_debugger_watch(tm_debugger *debugger, int first, const tm_write_watch *watches, int count)
{
    for (int number = first; number < first + count; number++) {
        const tm_write_watch watch = watchable_part(debugger, watches[number - first]);
        tm_write_watch *old = &debugger->watches[number];
        if (old->address == watch.address && old->bytes == watch.bytes &&
            old->only_word == watch.only_word)
            continue;
        *old = watch;
        if (watch.bytes == 0)
            tm_debugger_ask(debugger, "w %d\n", number);
        else if (watch.only_word == 0)
            tm_debugger_ask(debugger, "w %d $%x $%x W ALL\n", number, watch.address, watch.bytes);
        else
            tm_debugger_ask(debugger, "w %d $%x $%x W $%04x ALL\n", number, watch.address,
                            watch.bytes, watch.only_word);
    }
}

// The same command removes a breakpoint and sets one.
static void toggle_breakpoint(tm_debugger *debugger, uint32_t address)
{
    tm_debugger_ask(debugger, "f $%x\n", address);
}

bool tm_debugger_take_breakpoint(tm_debugger *debugger, uint32_t address)
{
    for (int i = 0; i < debugger->breakpoint_count; i++)
        if (debugger->breakpoints[i] == address) {
            debugger->breakpoints[i] = debugger->breakpoints[--debugger->breakpoint_count];
            toggle_breakpoint(debugger, address);
            return true;
        }
    return false;
}

void tm_debugger_break_at(tm_debugger *debugger, const uint32_t *addresses, int count)
{
    while (debugger->breakpoint_count > 0)
        tm_debugger_take_breakpoint(debugger, debugger->breakpoints[0]);
    for (int i = 0; i < count; i++) {
        tm_debugger_take_breakpoint(debugger, addresses[i]); // if it is listed twice
        debugger->breakpoints[debugger->breakpoint_count++] = addresses[i];
        toggle_breakpoint(debugger, addresses[i]);
    }
}

static void resume(tm_debugger *debugger, bool for_one_instruction)
{
    if (debugger->has_step_breakpoint)
        tm_debugger_ask(debugger, "fS\n");
    debugger->has_step_breakpoint = false;
    debugger->answer.size = 0;
    tm_console_send(debugger->console, for_one_instruction ? "t\n" : "g\n");
}

static void resume_until(tm_debugger *debugger, char unit, unsigned count)
{
    char command[32];
    snprintf(command, sizeof command, "f%c !%u\n", unit, count);
    debugger->answer.size = 0;
    tm_console_send(debugger->console, command);
}

// Only "g" lets the kernel stop itself again, and the command for an alarm resumes by itself. So a
// condition that always holds brings the debugger back at once.
static void resume_with_alarm(tm_debugger *debugger, uint32_t clocks)
{
    tm_debugger_ask(debugger, "fS $0 $800\n");
    debugger->has_step_breakpoint = true;
    resume_until(debugger, 'c', clocks);
}

void tm_debugger_resume_for(tm_debugger *debugger, unsigned lines)
{
    resume_until(debugger, 's', lines);
}

void tm_debugger_order(tm_debugger *debugger, const char *events, uint32_t address, bool returns)
{
    enum { PEA = 0x4879, JSR = 0x4eb9, LEA_ON_STACK = 0x4fef, RTS = 0x4e75, STAY = 0x60fe };
    enum { ROM_CONFIGURE = 82, ANSWER = 48, ANSWER_BYTES = 4, TEXT = ANSWER + ANSWER_BYTES };
    const uint32_t arguments[] = {ANSWER_BYTES,   address + ANSWER, 0,
                                  address + TEXT, UINT32_MAX,       ROM_CONFIGURE};
    uint8_t code[TM_ORDER_BYTES] = {0}, *at = code;
    for (size_t i = 0; i <= TM_COUNT(arguments); i++, at += 6) {
        tm_store16(at, i < TM_COUNT(arguments) ? PEA : JSR);
        tm_store32(at + 2, i < TM_COUNT(arguments) ? arguments[i] : INSPECT_ROM_CALL);
    }
    tm_store16(at, LEA_ON_STACK);
    tm_store16(at + 2, sizeof arguments);
    tm_store16(at + 4, returns ? RTS : STAY);
    snprintf((char *)code + TEXT, sizeof code - TEXT, "%s", events);
    for (uint32_t i = 0; i < sizeof code; i += 4)
        tm_debugger_fill(debugger, address + i, tm_load32(code + i), 1);
    tm_debugger_ask(debugger, "r PC $%x\n", address);
}

// At the end of its input the debugger goes on, and never asks again.
static void leave(tm_debugger *debugger)
{
    tm_console_send(debugger->console, "w -\nfS\n");
    tm_console_end_input(debugger->console);
}

const tm_debugger_dialect tm_uae_dialect = {has_prompt, await,  read_memory,       write32,
                                            read_beam,  resume, resume_with_alarm, leave};
