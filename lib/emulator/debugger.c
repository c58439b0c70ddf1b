#include "emulator/debugger.h"

#include "formats/table.h"
#include "machine/bus.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_PER_LINE = 16, LINE_START = 9, WORD_WIDTH = 5, TRAP_BYTES = 2 };
static const double answer_patience_seconds = 60;

void tm_debugger_free(tm_debugger *debugger)
{
    tm_console_close(debugger->console);
    tm_buffer_free(&debugger->answer);
    debugger->console = NULL;
}

static const char *answer_of(const tm_debugger *debugger)
{
    return debugger->answer.size ? (const char *)debugger->answer.data : "";
}

static bool has_prompt(const tm_debugger *debugger)
{
    return answer_of(debugger)[0] == '>' || strstr(answer_of(debugger), "\n>");
}

// Returns all that the debugger prints before its next prompt.
TM_PRINTF(2, 3) static const char *ask(tm_debugger *debugger, const char *format, ...)
{
    char command[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    debugger->answer.size = 0;
    debugger->is_lost = debugger->is_lost || !tm_console_send(debugger->console, command);
    while (!debugger->is_lost && !has_prompt(debugger))
        debugger->is_lost =
            !tm_console_receive(debugger->console, answer_patience_seconds, &debugger->answer);
    return answer_of(debugger);
}

static uint32_t number_after(const char *text, const char *name, int base)
{
    const char *found = strstr(text, name);
    return found ? (uint32_t)strtoul(found + strlen(name), NULL, base) : 0;
}

// The last line but one lists the next instruction, after its address.
static uint32_t next_instruction(const char *text)
{
    const char *line = strstr(text, "\nNext PC:");
    while (line && line > text && line[-1] != '\n')
        line--;
    return line ? (uint32_t)strtoul(line, NULL, 16) : 0;
}

static uint16_t status_register(const char *text)
{
    static const char *const bits[] = {
        " C=", " V=", " Z=", " N=", " X=", [8] = " IMASK=", [13] = " S="};
    uint32_t status = 0;
    for (size_t i = 0; i < TM_COUNT(bits); i++)
        status |= bits[i] ? number_after(text, bits[i], 10) << i : 0;
    return (uint16_t)status;
}

bool tm_debugger_await(tm_debugger *debugger, double seconds, tm_stop *stop)
{
    if (!tm_console_receive(debugger->console, seconds, &debugger->answer) || !has_prompt(debugger))
        return false;
    const char *text = answer_of(debugger), *hit = strstr(text, "Memwatch ");
    *stop = (tm_stop){.user_stack = number_after(text, "USP ", 16),
                      .status = status_register(text),
                      .supervisor_stack = number_after(text, " ISP ", 16),
                      .vector_base = number_after(text, "VBR ", 16),
                      .program_counter = next_instruction(text),
                      .watch = hit ? (int)number_after(hit, "Memwatch ", 10) : -1};
    stop->is_call = stop->program_counter == INSPECT_ROM_CALL + TRAP_BYTES;
    for (int i = 0; i < 8; i++) {
        stop->d[i] = number_after(text, (char[]){' ', ' ', 'D', (char)('0' + i), ' ', 0}, 16);
        stop->a[i] = number_after(text, (char[]){' ', ' ', 'A', (char)('0' + i), ' ', 0}, 16);
    }
    if (hit) {
        stop->address = number_after(hit, " break at ", 16);
        stop->writer = strstr(hit, " CPUDW ") ? number_after(hit, " PC=", 16) : 0;
    }
    return true;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

void tm_debugger_read(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size)
{
    const size_t lines = (size + BYTES_PER_LINE - 1) / BYTES_PER_LINE;
    memset(bytes, 0, size);
    for (const char *line = ask(debugger, "m $%x $%zx\n", address, lines); *line;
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

uint32_t tm_debugger_read32(tm_debugger *debugger, uint32_t address)
{
    uint8_t bytes[4];
    tm_debugger_read(debugger, address, bytes, sizeof bytes);
    return tm_load32(bytes);
}

void tm_debugger_fill(tm_debugger *debugger, uint32_t address, uint32_t value, size_t longs)
{
    for (size_t i = 0; i < longs; i++)
        ask(debugger, "W $%zx $%x.l\n", address + 4 * i, value);
}

// A line has two registers, each as "offset name<tab>value<tab>".
void tm_debugger_read_chips(tm_debugger *debugger, uint8_t registers[TM_CHIP_REGISTER_BYTES])
{
    memset(registers, 0, TM_CHIP_REGISTER_BYTES);
    const char *at = ask(debugger, "e\n");
    for (const char *tab; (tab = strchr(at, '\t'));) {
        const unsigned long offset = strtoul(at, NULL, 16);
        char *end;
        const unsigned long value = strtoul(tab, &end, 16);
        if (offset < TM_CHIP_REGISTER_BYTES - 1)
            tm_store16(registers + offset, (uint32_t)value);
        at = end + (*end != '\0');
    }
}

tm_beam tm_debugger_read_beam(tm_debugger *debugger)
{
    const char *text = ask(debugger, "c\n");
    const uint32_t lines = TM_LINES_PER_FRAME - 1 + number_after(text, " LOF=", 10);
    return (tm_beam){number_after(text, "[frames: ", 10),
                     number_after(text, " VPOS: ", 16) * TM_SLOTS_PER_LINE +
                         number_after(text, " HPOS: ", 16),
                     lines * TM_SLOTS_PER_LINE, (uint16_t)number_after(text, "DMACON: ", 16)};
}

void tm_debugger_watch(tm_debugger *debugger, int first, const tm_write_watch *watches, int count)
{
    for (int number = first; number < first + count; number++) {
        const tm_write_watch *watch = &watches[number - first];
        tm_write_watch *old = &debugger->watches[number];
        if (old->address == watch->address && old->bytes == watch->bytes &&
            old->only_word == watch->only_word)
            continue;
        *old = *watch;
        if (watch->bytes == 0)
            ask(debugger, "w %d\n", number);
        else if (watch->only_word == 0)
            ask(debugger, "w %d $%x $%x W ALL\n", number, watch->address, watch->bytes);
        else
            ask(debugger, "w %d $%x $%x W $%04x ALL\n", number, watch->address, watch->bytes,
                watch->only_word);
    }
}

// The same command removes a breakpoint and sets one.
static void toggle_breakpoint(tm_debugger *debugger, uint32_t address)
{
    ask(debugger, "f $%x\n", address);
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

void tm_debugger_resume(tm_debugger *debugger, bool for_one_instruction)
{
    if (debugger->has_step_breakpoint)
        ask(debugger, "fS\n");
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
void tm_debugger_resume_with_alarm(tm_debugger *debugger, uint32_t clocks)
{
    ask(debugger, "fS $0 $800\n");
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
    ask(debugger, "r PC $%x\n", address);
}

// At the end of its input the debugger goes on, and never asks again.
void tm_debugger_leave(tm_debugger *debugger)
{
    tm_console_send(debugger->console, "w -\nfS\n");
    tm_console_end_input(debugger->console);
}
