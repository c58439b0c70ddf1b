#include "emulator/inspector.h"

#include "emulator/check_cpu.h"
#include "emulator/uae_debugger.h"
#include "exe/instruction.h"
#include "formats/table.h"
#include "os/clock.h"

bool tm_inspector_open(tm_inspector *inspector, const tm_subject *subject, tm_emulated_model model,
                       const tm_debugger_dialect *dialect, bool may_be_cut_off, tm_sampler *sampler,
                       tm_error *error)
{
    *inspector = (tm_inspector){
        .inspection = {.debugger = {.dialect = dialect,
                                    .console = tm_console_open(error),
                                    .fast_bytes =
                                        tm_amiga_model_memory(model, false).other_kb * 1024},
                       .map.subject = subject},
        .sampler = sampler,
        .follows_pace = may_be_cut_off && tm_sampler_can_sample(subject)};
    return inspector->inspection.debugger.console;
}

void tm_inspector_close(tm_inspector *inspector)
{
    tm_debugger_free(&inspector->inspection.debugger);
}

void tm_inspector_leave(tm_inspector *inspector)
{
    if (!inspector->has_left)
        tm_debugger_leave(&inspector->inspection.debugger);
    inspector->has_left = true;
}

static void break_at_suspects(tm_inspection *in)
{
    uint32_t addresses[TM_BREAKPOINTS];
    int count = 0;
    for (tm_map_range code = {0}; tm_memory_map_next(&in->map, "suspects", &code);)
        if (code.is_live && count < TM_BREAKPOINTS)
            addresses[count++] = code.address;
    tm_debugger_break_at(&in->debugger, addresses, count);
}

// Each is tried once in a step, since an innocent one may be in an inner loop. It is read afresh,
// since the part may have patched it.
static void try_suspects(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    if (!tm_debugger_take_breakpoint(&in->debugger, in->stop.program_counter))
        return;
    uint8_t bytes[TM_LONGEST_INSTRUCTION];
    const tm_bytes code = {bytes, sizeof bytes};
    tm_debugger_read(&in->debugger, in->stop.program_counter, bytes, sizeof bytes);
    tm_cpu_check_suspect(in, code);
    tm_write_check_reserve(&inspector->writes, in, tm_instruction_decode(code).stack_bytes);
}

static void move_watches(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    if (!tm_inspection_has_watches(in))
        return;
    tm_late_check_look(&inspector->late, in);
    tm_dma_check_look(&inspector->dma, in);
}

static void take_step(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    const tm_stop *stop = &in->stop;
    if (inspector->has_started) {
        tm_write_check_guards(&inspector->writes, in);
    } else {
        in->map.chip_pool = stop->d[2];
        in->map.other_pool = stop->d[3];
        in->map.kernel = stop->a[5];
        in->table = stop->a[1];
        if (tm_inspection_has_watches(in))
            tm_cpu_check_start(in);
        tm_write_check_start(&inspector->writes, in);
        inspector->has_started = true;
    }
    if (in->has_fault)
        return;
    in->map.script_offset = stop->d[4] - in->table;
    in->op = (int)(tm_debugger_read32(&in->debugger, stop->d[4]) >> 16);
    if (in->op == OP_ENTER || in->op == OP_PRECALC)
        in->part_of_step =
            (int)TM_MIN(tm_debugger_read32(&in->debugger, stop->d[4] + 2), TM_MAX_PARTS);
    if (in->op == OP_BEGIN) {
        in->looks = 0;
        in->begun++;
    }
    tm_write_check_step(&inspector->writes, in);
    move_watches(inspector);
    if (!inspector->sampler && tm_inspection_has_watches(in))
        break_at_suspects(in);
}

// False once the demo is over.
static bool take_call(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    const uint32_t reason = in->stop.d[1];
    if (reason == INSPECT_STEP) {
        take_step(inspector);
    } else if (inspector->has_started && reason == INSPECT_FRAME) {
        in->looks += in->op != OP_BEGIN;
        if (inspector->follows_pace)
            tm_sampler_read_pace(in, &inspector->pace);
        tm_write_check_frame(&inspector->writes, in);
        move_watches(inspector);
    } else if (inspector->has_started) {
        tm_write_check_guards(&inspector->writes, in);
        if (reason == INSPECT_FATAL && !in->has_fault)
            inspector->crash = tm_crash_from_kernel(in);
        if (inspector->crash.access && in->map.subject->is_falcon)
            tm_write_check_bus_error(in, inspector->crash.address,
                                     !(inspector->crash.status & TM_SUPERVISOR));
        if (in->stop.d[7])
            tm_cpu_check_crash(in, inspector->crash.instruction ? inspector->crash.instruction
                                                                : in->stop.d[7]);
    }
    return reason != INSPECT_END && reason != INSPECT_FATAL;
}

void tm_inspector_resume(tm_inspector *inspector, bool for_one_instruction)
{
    tm_inspection *in = &inspector->inspection;
    const uint32_t alarm = inspector->sampler && inspector->has_started
                               ? tm_sampler_take_stop(inspector->sampler, in)
                               : 0;
    if (inspector->order && in->stop.is_call && tm_inspection_has_watches(in)) {
        tm_debugger_order_in_call(&in->debugger, inspector->order, &in->stop);
        inspector->order = NULL;
    }
    if (alarm)
        tm_debugger_resume_with_alarm(&in->debugger, alarm);
    else
        tm_debugger_resume(&in->debugger, for_one_instruction);
}

static void note_frame(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    inspector->frame = (int32_t)tm_debugger_read32(&in->debugger, in->map.kernel + TM_DEMO_FRAME);
}

void tm_inspector_take_call(tm_inspector *inspector)
{
    inspector->has_left = !take_call(inspector);
    inspector->has_seen_end = inspector->inspection.stop.d[1] == INSPECT_END;
    const int32_t before = inspector->frame;
    note_frame(inspector);
    // The fault may have overwritten the clock.
    if (inspector->inspection.has_fault &&
        (uint32_t)inspector->frame - (uint32_t)before > INSPECT_FRAMES)
        inspector->frame = before;
}

void tm_inspector_take_hang(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    if (!inspector->has_started || inspector->has_left)
        return;
    // An overrun that has reached the kernel is the likelier cause, and the more useful to know.
    tm_write_check_guards(&inspector->writes, in);
    if (!in->has_fault) {
        in->guilty_instruction = in->stop.program_counter;
        inspector->crash = tm_crash_from_stop(in);
    }
    note_frame(inspector);
}

static void pass_stop(tm_inspector *inspector)
{
    const uint32_t reason = inspector->inspection.stop.d[1];
    inspector->has_started = true;
    if (reason == INSPECT_END || reason == INSPECT_FATAL)
        tm_inspector_leave(inspector);
    else
        tm_inspector_resume(inspector, false);
}

static void take_stop(tm_inspector *inspector)
{
    tm_inspection *in = &inspector->inspection;
    if (in->stop.watch >= TM_DMA_WATCHES && !tm_late_check_hit(&inspector->late, in))
        tm_write_check_hit(&inspector->writes, in);
    try_suspects(inspector);
    const bool steps = tm_dma_check_stop(&inspector->dma, in);
    if (in->has_fault && in->guilty_instruction)
        inspector->crash = tm_crash_from_stop(in);
    const bool goes_on = in->has_fault || !in->stop.is_call || take_call(inspector);
    if (in->has_fault)
        note_frame(inspector);
    else if (goes_on && !in->debugger.is_lost)
        tm_inspector_resume(inspector, steps);
    else
        tm_inspector_leave(inspector);
}

void tm_inspector_serve(tm_inspector *inspector, double seconds)
{
    tm_inspection *in = &inspector->inspection;
    const double end = tm_wall_seconds() + seconds;
    while (tm_wall_seconds() < end) {
        // What the emulator still prints must be taken, or it would wait.
        const bool is_idle = inspector->has_left || in->has_fault;
        if (is_idle)
            in->debugger.answer.size = 0;
        if (tm_debugger_await(&in->debugger, end - tm_wall_seconds(), &in->stop) && !is_idle)
            (inspector->skips_checks ? pass_stop : take_stop)(inspector);
    }
}

void tm_inspector_report(const tm_inspector *inspector, tm_probe *probe)
{
    const tm_inspection *in = &inspector->inspection;
    probe->entered = in->op == OP_ENTER ? in->part_of_step + 1 : 0;
    const tm_pace *pace = &inspector->pace;
    tm_part_record *record = &probe->parts[pace->part];
    if (pace->frames && !record->has_stopped) {
        record->frames = pace->frames;
        record->frames_drawn = pace->frames_drawn;
        record->longest_lines = pace->longest_lines;
    }
    // A demo that a key has ended says nothing of that.
    if (inspector->has_seen_end && !probe->has_ended) {
        probe->has_ended = true;
        probe->last_frame = inspector->frame;
    }
    if (!in->has_fault && !in->guilty_instruction)
        return;
    if (in->has_fault)
        tm_put_text(&probe->log, "\nFatal: %s\n", in->fault.message);
    probe->has_failed |= in->has_fault;
    probe->last_frame = inspector->frame;
    probe->script_offset = in->map.script_offset;
    probe->program_counter = in->guilty_instruction;
}
