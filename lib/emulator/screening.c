// FS-UAE takes orders only from the Amiga, so they are given while that has stopped in the
// debugger. Each stop makes a click in the sound, and so a demo that plays stops only on request.
// Hatari starts so quickly that each play gets a new window.
#include "emulator/screening.h"

#include "emulator/hatari_debugger.h"
#include "emulator/uae_debugger.h"
#include "formats/table.h"
#include "os/clock.h"

// With other values the event would toggle. A drive of speed 0 takes no time.
#define REAL_TIME "SPC_WARP 2147483392 floppy_speed 100"
#define FLAT_OUT "SPC_WARP 2147483393 floppy_speed 0"

enum { ALARM_LINES = 4000, SPARE_VECTORS = 0x100 };
static const double boot_patience = 30, request_patience = 3;

static void take_serial(tm_screening *s)
{
    tm_buffer bytes = {0};
    if (s->emulator.serial)
        tm_serial_receive(s->emulator.serial, 0, &bytes);
    tm_put_bytes(&bytes, tm_buffer_bytes(&s->debugger.sent));
    s->debugger.sent.size = 0;
    for (size_t i = 0; i < bytes.size; i++)
        tm_probe_take(&s->run.probe, bytes.data[i]);
    tm_buffer_free(&bytes);
    if (s->run.probe.has_failed)
        s->run.ending = TM_RUN_FAILED;
}

static void begin_to_play(tm_screening *s, const tm_stop *stop)
{
    const uint32_t flags = stop->a[1] + TABLE_FLAGS;
    tm_debugger_fill(&s->debugger, flags,
                     tm_debugger_read32(&s->debugger, flags) | 1U << FLAG_ON_REQUEST, 1);
    if (s->subject->is_falcon)
        tm_hatari_order(&s->debugger, "hatari-option --fast-forward off", stop);
    else
        tm_debugger_order_in_call(&s->debugger, REAL_TIME, stop);
    s->stage = TM_SCREENING_PLAYS;
}

static void take_crash(tm_screening *s, const tm_stop *stop)
{
    tm_inspection in = {
        .debugger = s->debugger,
        .stop = *stop,
        .map = {s->subject, stop->d[2], stop->d[3], stop->a[5], stop->d[4] - stop->a[1]}};
    s->run.crash = tm_crash_from_kernel(&in);
    s->debugger = in.debugger;
}

static void go_on(tm_screening *s, const tm_stop *stop)
{
    const bool is_fatal = stop->is_call && stop->d[1] == INSPECT_FATAL;
    const bool is_end = is_fatal || (stop->is_call && stop->d[1] == INSPECT_END);
    if (is_fatal)
        take_crash(s, stop);
    if (s->stage == TM_SCREENING_BOOTS && stop->is_call &&
        (is_end || (stop->d[1] == INSPECT_STEP &&
                    tm_debugger_read32(&s->debugger, stop->d[4]) >> 16 == OP_BEGIN)))
        begin_to_play(s, stop);
    if (is_end)
        s->stage = TM_SCREENING_IS_OVER;
    // No kernel is left to take a request.
    if (s->stage == TM_SCREENING_IS_OVER && !s->subject->is_falcon)
        tm_debugger_resume_for(&s->debugger, ALARM_LINES);
    else
        tm_debugger_resume(&s->debugger, false);
}

static bool is_open(tm_screening *s)
{
    return !tm_process_has_ended(&s->emulator.process);
}

bool tm_screening_serve(tm_screening *s, double seconds)
{
    for (const double end = tm_wall_seconds() + seconds; is_open(s) && tm_wall_seconds() < end;) {
        tm_stop stop;
        if (tm_debugger_await(&s->debugger, 4 * TM_EMULATOR_PAUSE_SECONDS, &stop))
            go_on(s, &stop);
        take_serial(s);
    }
    if (is_open(s) || !s->subject->is_falcon || s->stage != TM_SCREENING_IS_OVER)
        return is_open(s);
    // With no TOS, Hatari ends with the demo.
    tm_sleep(seconds);
    return true;
}

static bool stop_amiga(tm_screening *s)
{
    if (!is_open(s))
        return false;
    const double end =
        tm_wall_seconds() + (s->stage == TM_SCREENING_BOOTS ? boot_patience : request_patience);
    tm_stop stop;
    tm_emulator_send(&s->emulator, 0);
    while (is_open(s) && !s->emulator.options.is_cancelled() && tm_wall_seconds() < end) {
        const bool has_stopped = tm_debugger_await(&s->debugger, TM_EMULATOR_PAUSE_SECONDS, &stop);
        take_serial(s);
        if (has_stopped)
            return true;
    }
    return false;
}

static void start_afresh(tm_screening *s, const tm_subject *subject)
{
    s->subject = subject;
    tm_run_free(&s->run);
    s->run = (tm_run){.model = s->emulator.options.model, .ending = TM_RUN_CUT_OFF};
    s->stage = TM_SCREENING_BOOTS;
}

bool tm_screening_play(tm_screening *s, tm_subject *subject, tm_emulator_options options,
                       tm_error *error)
{
    uint8_t *table = subject->table;
    tm_store32(table + TABLE_FLAGS,
               tm_load32(table + TABLE_FLAGS) | 1U << FLAG_PROBE | 1U << FLAG_INSPECT);
    tm_store32(table + TABLE_FIRST_SHOT, FRAME_NEVER);
    tm_store32(table + TABLE_HANG_FRAMES, FRAME_NEVER);
    if (!subject->is_falcon && s->has_two_disks == tm_subject_has_two_disks(subject) &&
        stop_amiga(s)) {
        start_afresh(s, subject);
        const bool ok = tm_subject_stage(subject, &s->emulator.workspace, error);
        tm_debugger_order(&s->debugger, FLAT_OUT " SPC_HARDRESET 1", SPARE_VECTORS, false);
        tm_debugger_resume(&s->debugger, false);
        return ok;
    }
    tm_screening_close(s);
    s->has_two_disks = tm_subject_has_two_disks(subject);
    s->debugger = (tm_debugger){.dialect = tm_back_end_of(options.model)->dialect,
                                .console = tm_console_open(error)};
    options.console = s->debugger.console;
    const bool ok = options.console && tm_emulator_open(&s->emulator, subject, options, error);
    start_afresh(s, subject);
    return ok;
}

int tm_screening_part(const tm_screening *s, const tm_subject *subject)
{
    return TM_MAX(TM_MIN(s->run.probe.setup_count, subject->part_count) - 1, 0);
}

void tm_screening_close(tm_screening *s)
{
    if (s->debugger.console)
        tm_debugger_leave(&s->debugger);
    tm_emulator_close(&s->emulator);
    tm_debugger_free(&s->debugger);
    tm_run_free(&s->run);
    *s = (tm_screening){0};
}
