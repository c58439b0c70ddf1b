#include "emulator/debugger.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double answer_patience_seconds = 60;

void tm_debugger_free(tm_debugger *debugger)
{
    tm_console_close(debugger->console);
    tm_buffer_free(&debugger->answer);
    tm_buffer_free(&debugger->sent);
    debugger->console = NULL;
}

const char *tm_debugger_answer(const tm_debugger *debugger)
{
    return debugger->answer.size ? (const char *)debugger->answer.data : "";
}

const char *tm_debugger_ask(tm_debugger *debugger, const char *format, ...)
{
    char command[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    debugger->answer.size = 0;
    debugger->is_lost = debugger->is_lost || !tm_console_send(debugger->console, command);
    while (!debugger->is_lost && !debugger->dialect->has_prompt(tm_debugger_answer(debugger)))
        debugger->is_lost =
            !tm_console_receive(debugger->console, answer_patience_seconds, &debugger->answer);
    return tm_debugger_answer(debugger);
}

uint32_t tm_debugger_number(const char *text, const char *after, int base)
{
    const char *found = strstr(text, after);
    return found ? (uint32_t)strtoul(found + strlen(after), NULL, base) : 0;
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
        status |= bits[i] ? tm_debugger_number(text, bits[i], 10) << i : 0;
    return (uint16_t)status;
}

tm_stop tm_debugger_take_registers(const char *text)
{
    tm_stop stop = {.user_stack = tm_debugger_number(text, "USP ", 16),
                    .status = status_register(text),
                    .supervisor_stack = tm_debugger_number(text, " ISP ", 16),
                    .vector_base = tm_debugger_number(text, "VBR ", 16),
                    .program_counter = next_instruction(text),
                    .watch = -1};
    for (int i = 0; i < 8; i++) {
        stop.d[i] = tm_debugger_number(text, (char[]){' ', ' ', 'D', (char)('0' + i), ' ', 0}, 16);
        stop.a[i] = tm_debugger_number(text, (char[]){' ', ' ', 'A', (char)('0' + i), ' ', 0}, 16);
    }
    return stop;
}

bool tm_debugger_await(tm_debugger *debugger, double seconds, tm_stop *stop)
{
    return debugger->dialect->await(debugger, seconds, stop);
}

void tm_debugger_read(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size)
{
    debugger->dialect->read(debugger, address, bytes, size);
}

uint32_t tm_debugger_read32(tm_debugger *debugger, uint32_t address)
{
    uint8_t bytes[4];
    tm_debugger_read(debugger, address, bytes, sizeof bytes);
    return tm_load32(bytes);
}

void tm_debugger_fill(tm_debugger *debugger, uint32_t address, uint32_t value, size_t longs)
{
    for (uint32_t i = 0; i < longs; i++)
        debugger->dialect->write32(debugger, address + 4 * i, value);
}

tm_beam tm_debugger_read_beam(tm_debugger *debugger)
{
    return debugger->dialect->read_beam(debugger);
}

void tm_debugger_resume(tm_debugger *debugger, bool for_one_instruction)
{
    debugger->dialect->resume(debugger, for_one_instruction);
}

void tm_debugger_resume_with_alarm(tm_debugger *debugger, uint32_t clocks)
{
    debugger->dialect->resume_with_alarm(debugger, clocks);
}

void tm_debugger_leave(tm_debugger *debugger)
{
    if (debugger->dialect->leave)
        debugger->dialect->leave(debugger);
}
