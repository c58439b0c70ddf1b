#include "emulator/crash.h"

#include "formats/table.h"

#include <string.h>

enum { BUS_ERROR = 2, ADDRESS_ERROR = 3 };
enum { LONGEST_68000_INSTRUCTION = 10, CALLERS_IN_MESSAGE = 6 };

// A 68000 puts these before the usual frame of a bus or address error.
enum { ACCESS_FLAGS = 0, ACCESS_ADDRESS = 2, ACCESS_OPCODE = 6, ACCESS_BYTES = 8 };
enum { ACCESS_READS = 0x10, ACCESS_FETCHES = 2 };

// The frames of later processors have a format, which gives their length.
enum { FRAME_FORMAT = 6, FRAME_BYTES_68000 = 6 };
enum {
    SIX_WORDS_ADDRESS = 8,
    LONG_FAULT_ADDRESS = 16,
    SIX_WORDS = 2,

    LONG_FAULT = 11
};
static const uint8_t frame_bytes[16] = {8, 8, 12, 12, 16, [7] = 60, [9] = 20, 32, 92};

// The stacked program counter has gone on by some of the instruction's words.
static uint32_t find_opcode(tm_inspection *in, uint32_t counter, uint16_t opcode)
{
    uint8_t code[LONGEST_68000_INSTRUCTION + 2];
    tm_debugger_read(&in->debugger, counter - LONGEST_68000_INSTRUCTION, code, sizeof code);
    for (uint32_t back = 2; back <= LONGEST_68000_INSTRUCTION; back += 2)
        if (tm_load16(code + LONGEST_68000_INSTRUCTION - back) == opcode)
            return counter - back;
    return 0;
}

static void take_access(tm_inspection *in, const uint8_t *frame, tm_crash *crash)
{
    const unsigned flags = tm_load16(frame + ACCESS_FLAGS);
    crash->access = flags & ACCESS_FETCHES ? "jumping to"
                    : flags & ACCESS_READS ? "reading"
                                           : "writing";
    crash->address = tm_load32(frame + ACCESS_ADDRESS);
    crash->instruction = find_opcode(in, in->stop.d[7] & ~1U, tm_load16(frame + ACCESS_OPCODE));
}

// Gives the status register and a7 as they were before the exception.
static void take_frame(tm_inspection *in, uint32_t vector, tm_crash *crash)
{
    uint8_t frame[LONG_FAULT_ADDRESS + 4];
    tm_debugger_read(&in->debugger, crash->a[7], frame, sizeof frame);
    crash->status = tm_load16(frame);
    if (tm_debugger_read32(&in->debugger, in->map.kernel + TM_CPU) != 0) {
        const unsigned format = frame[FRAME_FORMAT] >> 4;
        crash->a[7] += frame_bytes[format];
        // On these only code must be even.
        if (vector == ADDRESS_ERROR && (format == SIX_WORDS || format == LONG_FAULT)) {
            crash->access = "jumping to";
            crash->address =
                tm_load32(frame + (format == SIX_WORDS ? SIX_WORDS_ADDRESS : LONG_FAULT_ADDRESS)) |
                1;
        } else if (vector == BUS_ERROR) {
            crash->access = in->stop.refused_access;
            crash->address = in->stop.address;
        }
    } else if (vector == BUS_ERROR || vector == ADDRESS_ERROR) {
        take_access(in, frame, crash);
        crash->status = tm_load16(frame + ACCESS_BYTES);
        crash->a[7] += ACCESS_BYTES + FRAME_BYTES_68000;
    } else {
        crash->a[7] += FRAME_BYTES_68000;
    }
    if (!(crash->status & TM_SUPERVISOR))
        crash->a[7] = in->stop.user_stack;
}

tm_crash tm_crash_from_kernel(tm_inspection *in)
{
    uint8_t record[FATAL_BYTES];
    tm_debugger_read(&in->debugger, in->stop.a[2], record, sizeof record);
    const uint32_t vector = tm_load16(record + FATAL_VECTOR), counter = in->stop.d[7];
    tm_crash crash = {.is_exception = vector != 0, .has_registers = vector != 0};
    for (size_t i = 0; i < 8; i++) {
        crash.d[i] = tm_load32(record + FATAL_REGISTERS + 4 * i);
        crash.a[i] = tm_load32(record + FATAL_REGISTERS + 4 * (8 + i));
    }
    if (vector)
        take_frame(in, vector, &crash);
    else if (counter && !(in->map.subject->is_falcon && tm_inspection_launcher_runs_part(in)))
        crash.a[7] = in->stop.user_stack; // a hang, which the vertical blank has found
    if (crash.a[7])
        crash.callers =
            tm_find_callers(in, crash.instruction ? crash.instruction : counter, crash.a[7]);
    return crash;
}

tm_crash tm_crash_from_stop(tm_inspection *in)
{
    const tm_stop *stop = &in->stop;
    tm_crash crash = {.has_registers = true,
                      .status = stop->status,
                      .access = stop->writer ? "writing" : NULL,
                      .address = stop->address,
                      .callers = tm_find_callers(in, in->guilty_instruction, stop->a[7])};
    memcpy(crash.d, stop->d, sizeof crash.d);
    memcpy(crash.a, stop->a, sizeof crash.a);
    return crash;
}

static tm_map_place add_place(cJSON *object, const tm_memory_map *map, uint32_t address)
{
    const tm_map_place place = tm_memory_map_find(map, address);
    cJSON_AddNumberToObject(object, "address", address);
    if (place.owner) {
        cJSON_AddStringToObject(object, "owner", place.owner);
        cJSON_AddStringToObject(object, "routine", place.routine);
        cJSON_AddStringToObject(object, "label", place.label);
        cJSON_AddNumberToObject(object, "offset", place.offset);
    }
    return place;
}

static void put_label(tm_buffer *text, const tm_map_place *place)
{
    tm_put_text(text, "%.60s+%u", place->label, place->offset);
    if (place->routine_offset != place->offset)
        tm_put_text(text, " of %.60s", place->routine);
}

static void report_registers(const tm_crash *crash, cJSON *registers)
{
    for (int i = 0; i < 16; i++)
        cJSON_AddNumberToObject(registers, (char[]){"da"[i / 8], (char)('0' + i % 8), 0},
                                i < 8 ? crash->d[i] : crash->a[i - 8]);
    cJSON_AddNumberToObject(registers, "sr", crash->status);
}

void tm_crash_report(const tm_crash *crash, uint32_t instruction, const tm_memory_map *map,
                     cJSON *failure, tm_buffer *clauses)
{
    if (instruction) {
        instruction = crash->instruction ? crash->instruction : instruction;
        const tm_map_place place = add_place(failure, map, instruction);
        if (place.owner) {
            tm_put_text(clauses, "in %s at ", place.owner);
            put_label(clauses, &place);
        } else {
            tm_put_text(clauses, "at $%08x", instruction);
        }
        tm_put_text(clauses, ", ");
    }
    if (crash->access) {
        cJSON *access = cJSON_AddObjectToObject(failure, "access");
        cJSON_AddStringToObject(access, "kind", crash->access);
        const tm_map_place place = add_place(access, map, crash->address);
        tm_put_text(clauses, "%s $%08x", crash->access, crash->address);
        if (place.owner)
            tm_put_text(clauses, " = %.60s+%u", place.label, place.offset);
        tm_put_text(clauses, ", ");
    }
    cJSON *callers = cJSON_AddArrayToObject(failure, "callers");
    for (int i = 0; i < crash->callers.count; i++) {
        const tm_map_place place = add_place(tm_json_append(callers), map, crash->callers.calls[i]);
        if (i >= CALLERS_IN_MESSAGE)
            continue;
        tm_put_text(clauses, i ? "from " : "called from ");
        put_label(clauses, &place);
        tm_put_text(clauses, ", ");
    }
    if (crash->has_registers)
        report_registers(crash, cJSON_AddObjectToObject(failure, "registers"));
}
