#include "emulator/hatari_debugger.h"

#include "formats/table.h"
#include "os/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_PER_LINE = 16, LINE_START = 10, BYTE_WIDTH = 3, LONGEST_ANSWER = 1 << 16 };

// The 32-bit counter might pass a later alarm and start again within one instruction.
#define LATEST_ALARM 0xffff0000U

static bool has_prompt(const char *answer)
{
    const size_t length = strlen(answer);
    return strcmp(answer, "> ") == 0 || (length > 2 && strcmp(answer + length - 3, "\n> ") == 0);
}

// A mark whose byte has not come yet stays in the answer.
static void take_sent_bytes(tm_debugger *debugger)
{
    tm_buffer *answer = &debugger->answer;
    const size_t forgotten = answer->size > LONGEST_ANSWER ? answer->size - LONGEST_ANSWER / 2 : 0;
    size_t kept = 0;
    for (size_t i = 0; i < answer->size; i++)
        if (answer->data[i] == HATARI_BYTE_MARK && i + 1 < answer->size)
            tm_put8(&debugger->sent, answer->data[++i]);
        else if (i >= forgotten)
            answer->data[kept++] = answer->data[i];
    if (kept < answer->size)
        answer->data[kept] = '\0';
    answer->size = kept;
}

static bool await(tm_debugger *debugger, double seconds, tm_stop *stop)
{
    for (const double end = tm_wall_seconds() + seconds;
         !has_prompt(tm_debugger_answer(debugger));) {
        const double left = end - tm_wall_seconds();
        if (left < 0 || !tm_console_receive(debugger->console, left, &debugger->answer))
            return false;
        take_sent_bytes(debugger);
    }
    const char *text = tm_debugger_answer(debugger);
    const bool is_alarm = strstr(text, "breakpoint condition");
    // Its frame of a bus error lacks the address, but its log has that.
    const char *access = strstr(text, "Bus Error reading")   ? "reading"
                         : strstr(text, "Bus Error writing") ? "writing"
                                                             : NULL;
    const uint32_t address = tm_debugger_number(text, "ing at address $", 16);
    *stop = tm_debugger_take_registers(tm_debugger_ask(debugger, "r\n"));
    stop->is_call = !is_alarm && stop->d[6] == TABLE_MAGIC_VALUE;
    stop->refused_access = access;
    stop->address = address;
    const uint32_t counter =
        tm_debugger_number(tm_debugger_ask(debugger, "e CycleCounter\n"), "#", 10);
    debugger->cycles += counter - (uint32_t)debugger->cycles;
    return true;
}

static void read_memory(tm_debugger *debugger, uint32_t address, uint8_t *bytes, size_t size)
{
    memset(bytes, 0, size);
    // Hatari would never finish a listing that reaches the last address.
    if (address > UINT32_MAX - size - BYTES_PER_LINE)
        return;
    // Only whole lines are taken, and Hatari 2.5 does not fill up the last one.
    const size_t listed = TM_ROUND_UP(size, BYTES_PER_LINE);
    const char *line = tm_debugger_ask(debugger, "m $%x %zu\n", address, listed);
    for (; (line = strchr(line, '\n')); line += 1) {
        const size_t offset = (uint32_t)strtoul(line, NULL, 16) - address;
        if (strcspn(line + 1, "\n") < LINE_START + BYTES_PER_LINE * BYTE_WIDTH)
            continue;
        for (size_t i = 0; i < BYTES_PER_LINE && offset + i < size; i++)
            bytes[offset + i] = (uint8_t)strtoul(line + 1 + LINE_START + i * BYTE_WIDTH, NULL, 16);
    }
}

static void write32(tm_debugger *debugger, uint32_t address, uint32_t value)
{
    tm_debugger_ask(debugger, "w l $%x $%x\n", address, value);
}

// Any length will do for a frame, since only differences count.
static tm_beam read_beam(tm_debugger *debugger)
{
    enum { FRAME = 1 << 20 };
    return (tm_beam){.frame = (uint32_t)(debugger->cycles / FRAME),
                     .clock = (uint32_t)(debugger->cycles % FRAME),
                     .frame_clocks = FRAME};
}

static void resume(tm_debugger *debugger, bool for_one_instruction)
{
    debugger->answer.size = 0;
    tm_console_send(debugger->console, for_one_instruction ? "s\n" : "c\n");
}

void tm_hatari_set_alarm(tm_debugger *debugger, uint32_t cycles)
{
    const uint32_t now = (uint32_t)debugger->cycles, due = now + cycles;
    if (due >= now && due < LATEST_ALARM)
        tm_debugger_ask(debugger, "b CycleCounter > $%x :once\n", due);
    else
        tm_debugger_ask(debugger, "b CycleCounter > $%x && CycleCounter < $%x :once\n",
                        due < now ? due : 0, now);
}

static void resume_with_alarm(tm_debugger *debugger, uint32_t clocks)
{
    tm_hatari_set_alarm(debugger, clocks);
    resume(debugger, false);
}

const tm_debugger_dialect tm_hatari_dialect = {has_prompt, await,  read_memory,       write32,
                                               read_beam,  resume, resume_with_alarm, NULL};

void tm_hatari_order(tm_debugger *debugger, const char *lines, const tm_stop *stop)
{
    char text[HATARI_ORDER_BYTES] = "";
    snprintf(text, sizeof text, "%s", lines);
    for (uint32_t i = 0; i <= strlen(text); i += 4)
        write32(debugger, stop->a[3] + i, tm_load32((const uint8_t *)text + i));
    tm_debugger_ask(debugger, "r d5=1\n");
}

static bool is_small_talk(const char *line, size_t length)
{
    static const char *const starts[] = {
        "INFO ", "WARN ",    "Returning to", "Reading debugger", "> ",        "CPU condition", "\t",
        "-> ",   "Hatari v", "Hatari is",    "Usage:",           " hatari [", "Try option"};
    for (size_t i = 0; i < TM_COUNT(starts); i++)
        if (strncmp(line, starts[i], strlen(starts[i])) == 0)
            return true;
    return length <= 1;
}

tm_error tm_hatari_last_words(const tm_debugger *debugger)
{
    tm_error words = {""};
    for (const char *line = tm_debugger_answer(debugger); *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        const tm_error before = words;
        if (!is_small_talk(line, length))
            tm_error_set(&words, "%s%s%.*s", before.message, *before.message ? " " : "",
                         (int)length, line);
        line += length;
    }
    return words;
}
