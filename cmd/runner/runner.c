#include "runner/runner.h"

#include "base/text.h"
#include "common/cli.h"
#include "common/sheet.h"
#include "exe/program_build.h"
#include "formats/table.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "runner/crash.h"
#include "runner/watch.h"

#include <string.h>

runner_choices runner = {
    .samples = TM_PROFILE_SAMPLES, .last_frame = FRAME_NEVER, .hang_seconds = TM_RUN_HANG_SECONDS};
tm_subject runner_subject;

static tm_buffer settings;
static tm_run timed_run, dry_run, profiled_run, photographed_run;

void runner_add_key(const char *value)
{
    shots_add_key(runner.machine.keyboard, value);
}

void runner_add_setting(const char *value)
{
    if (!strchr(value, '=') || strpbrk(value, "\r\n["))
        cli_fail_usage("--set takes one KEY=VALUE");
    tm_put_text(&settings, "%s\n", value);
}

void runner_read_map(const char *input)
{
    tm_bytes map;
    tm_error ignored;
    if (cli_try_read(cli_keep(tm_format("%s.map", input)), TM_PROGRAM_LIMIT, &map, &ignored)) {
        tm_subject_take_map(&runner_subject, map);
        cli_release(map);
    }
}

// The emulator has been stopped by now, so an interrupt can take its course.
static void check_run(bool ok, const char *input, const tm_error *error)
{
    tm_interrupt_obey();
    cli_check(ok, input, error);
}

static void save_outputs(const tm_run *run, cJSON *report)
{
    shots_save(runner.window_only, *runner.machine.view, runner.sheet_path, report);
    if (run->failure_screen.pixels)
        shots_save_screen(runner.failure_path, &run->failure_screen, runner.window_only);
    if (run->desktop_screen.pixels)
        shots_save_screen(runner.desktop_path, &run->desktop_screen, false);
    if (runner.log_path)
        tm_put_bytes(cli_output(runner.log_path), tm_buffer_bytes(&run->probe.log));
    if (runner.sound_path)
        tm_put_bytes(cli_output(runner.sound_path), tm_buffer_bytes(&run->sound));
    cli_finish();
}

static void summarize(const char *input, const tm_run *run, bool is_for_shots)
{
    if (run->probe.second_disk.is_found)
        cli_summary(input, "found disk 2 in DF%u:, and waited %u frames for it",
                    run->probe.second_disk.drive, run->probe.second_disk.waited_frames);
    const bool stopped_at_shot = is_for_shots && run->ending == TM_RUN_CUT_OFF;
    cli_summary(input, "%d of %d parts ran%s on the %s, up to frame %d%s", run->probe.begun_count,
                runner_subject.part_count,
                tm_run_knows_rates(&runner_subject, run) ? " on time" : "",
                tm_emulated_name(run->model), run->probe.last_frame,
                stopped_at_shot ? ", and the run stopped after its last screenshot" : "");
}

// Screenshots hold the demo up and a profile holds the host up, so each has a run of its own.
static void run_headless(const char *input, tm_run_options options)
{
    if (!runner_subject.table)
        cli_fail(input, "was not built by adf-build, and so can only be run in a window");
    const bool goes_on_after_shots = runner.log_path || runner.desktop_path ||
                                     runner.failure_path || runner.last_frame != FRAME_NEVER ||
                                     shots_have_keys();
    runner.last_frame = shots_settle(&runner_subject, input, runner.last_frame);
    if (!runner.sheet_path && !runner.no_sheet)
        runner.sheet_path = cli_sheet_beside(runner.report_path);
    options.hang_frames =
        (uint32_t)runner.hang_seconds * runner_subject.machine->clocks->nominal_rate;
    options.last_frame = (int32_t)runner.last_frame;
    options.shoots_failure = runner.failure_path;
    options.shoots_desktop = runner.desktop_path;
    options.progress = cli_progress;
    tm_error error;
    if (runner.profile_path)
        profile_check(&runner_subject, options.emulator.model, input);
    const bool is_timed = runner.report_path || runner.sheet_path || runner.sound_path ||
                          (shots_count() == 0 && !runner.profile_path);
    if (shots_have_keys() && (is_timed || runner.profile_path))
        cli_warn(input, "--key acts only on screenshots here, since the figures, the log and the "
                        "sound come from a run that is never held");
    if (is_timed) {
        options.emulator.records_sound = runner.sound_path;
        check_run(tm_run_demo(&runner_subject, options, &timed_run, &error), input, &error);
        options.emulator.records_sound = options.shoots_failure = false;
    }
    if (runner.report_path && tm_run_needs_dry_run(&timed_run)) {
        tm_run_options dry = options;
        dry.is_dry = true;
        dry.emulator.has_one_drive = false;
        check_run(tm_run_demo(&runner_subject, dry, &dry_run, &error), input, &error);
        tm_run_take_precalcs(&timed_run, &dry_run);
    }
    if (runner.profile_path) {
        tm_run_options sampled = options;
        sampled.samples = (uint32_t)runner.samples;
        check_run(tm_run_demo(&runner_subject, sampled, &profiled_run, &error), input, &error);
        profile_save(&runner_subject, &profiled_run, input, runner.profile_path);
        options.shoots_failure = false;
    }
    if (runner.sheet_path)
        shots_add_sheet(&timed_run.probe);
    if (shots_count() > 0) {
        options.shots = shots_in_order();
        options.shot_count = shots_count();
        if (is_timed || runner.profile_path || !goes_on_after_shots)
            options.last_frame = options.shots[shots_count() - 1].frame;
        check_run(tm_run_demo(&runner_subject, options, &photographed_run, &error), input, &error);
    }

    const tm_run *run = is_timed              ? &timed_run
                        : runner.profile_path ? &profiled_run
                                              : &photographed_run;
    cJSON *report = cli_report(runner.report_path);
    const bool ran_well = tm_run_judge(&runner_subject, run, report, &error);
    save_outputs(run, report);
    crash_say_registers(&run->crash);
    cli_check(ran_well, input, &error);
    if (shots_missed())
        cli_fail(input, "the demo ended before %s", shots_missed());
    summarize(input, run, run == &photographed_run && !goes_on_after_shots);
}

bool runner_is_headless(void)
{
    return runner.headless || runner.desktop_path || shots_count() || runner.report_path ||
           runner.sheet_path || runner.sound_path || runner.log_path || runner.failure_path ||
           runner.profile_path || runner.last_frame != FRAME_NEVER;
}

static void run_in_window(const char *input, tm_emulator_options options)
{
    tm_emulator emulator;
    tm_error error;
    const bool ok = tm_emulator_open(&emulator, &runner_subject, options, &error) &&
                    tm_emulator_wait(&emulator, &error);
    tm_emulator_close(&emulator);
    check_run(ok, input, &error);
}

void runner_run(const char *input, const char *demo, tm_run_options options)
{
    if ((runner.from || runner.goal) && !runner.watch)
        cli_fail_usage("--%s goes with --watch", runner.from ? "from" : "make");
    if (cli_was_given("samples") && !runner.profile_path)
        cli_fail_usage("--samples needs --profile");
    if (runner.rom)
        cli_protect(runner.rom);
    tm_emulator_options *emulator = &options.emulator;
    emulator->is_headless = runner_is_headless();
    emulator->rom = runner.rom;
    emulator->settings = (const char *)settings.data;
    emulator->is_cancelled = tm_interrupt_is_pending;
    if (!emulator->is_headless && !tm_can_open_windows())
        cli_fail(input, "there is no display for a window; use --headless");
    tm_interrupts_defer();

    if (runner.watch)
        watch_demo((watch_options){runner.machine.command, input, demo,
                                   runner.from ? runner.from : shots_first_part(&runner_subject),
                                   runner.goal, *emulator, &runner_subject,
                                   runner.machine.read_subject});
    if (emulator->is_headless)
        run_headless(input, options);
    else
        run_in_window(input, *emulator);
}
