#include "amiga-run/art.h"
#include "amiga-run/crash.h"
#include "amiga-run/profile.h"
#include "amiga-run/shots.h"
#include "amiga-run/watch.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/receipts.h"
#include "disk/drawer.h"
#include "disk/floppy.h"
#include "exe/program_build.h"
#include "formats/table.h"
#include "os/signals.h"
#include "os/terminal.h"

#include <string.h>

enum { VIEW_FULL, VIEW_WINDOW };
enum { USUAL_CHANGE_SECONDS = 10 };

static tm_buffer settings;
static const char *report_path, *sheet_path, *log_path, *sound_path, *failure_path, *rom;
static const char *profile_path;
static long samples = TM_PROFILE_SAMPLES;
static bool headless, no_sheet, hide_memory;
static bool watch;
static const char *from, *goal;
static int model = -1, view = VIEW_FULL;
static long drives = 2, change_seconds = -1;
static long last_frame = FRAME_NEVER, hang_seconds = TM_RUN_HANG_SECONDS;

static void add_setting(const char *value)
{
    if (!strchr(value, '=') || strpbrk(value, "\r\n["))
        cli_fail_usage("--set takes one KEY=VALUE");
    tm_put_text(&settings, "%s\n", value);
}

static const cli_command command = {
    .name = "amiga-run",
    .input = "DISK.adf|DRAWER|PROGRAM|PICTURE|MODULE",
    .purpose =
        "Runs a demo in an emulator: in a window, or headless to photograph, record and judge it.",
    .example = "amiga-run demo.adf --shot title+100=title.png --report run.json",
    .options =
        (const cli_option[]){
            {"model", 'm', NULL, "the Amiga (default: the layout's)", .choice = &model,
             .choices = tm_amiga_model_names},
            {"headless", 0, NULL, "run without a window, flat out; any output implies it",
             .flag = &headless},
            {"watch", 0, NULL,
             "play the current part again whenever one of the demo's files is saved",
             .flag = &watch},
            {"make", 0, "GOAL", "with --watch: run make GOAL whenever a file here is saved",
             .text = &goal},
            {"from", 0, "ID", "with --watch: always play from this part", .text = &from},
            {"shot", 0, "WHEN[=FILE]", "save a screenshot at FRAME or PART+FRAME; may be repeated",
             .each = shots_add},
            {"view", 0, NULL, "all 752x572 pixels (the default), or the 320x256 window",
             .choice = &view, .choices = (const char *const[]){"full", "window", NULL}},
            {"report", 0, "FILE", "write each part's figures as JSON, and a contact sheet",
             .text = &report_path},
            {"sheet", 0, "FILE", "the contact sheet (default: the report's name with .png)",
             .text = &sheet_path, .endings = tm_picture_extensions},
            {"no-sheet", 0, NULL, "save the time that the contact sheet takes", .flag = &no_sheet},
            {"profile", 0, "FILE", "write each part's cycles by routine, as .txt, .html or .json",
             .text = &profile_path, .endings = profile_extensions},
            {"samples", 0, "N", "for the profile of each part (default: 20000)", .number = &samples,
             .least = 100, .most = 1000000},
            {"sound", 0, "FILE", "record a WAV file, which takes real time", .text = &sound_path,
             .endings = cli_wav},
            {"log", 0, "FILE", "write the text from the serial port", .text = &log_path},
            {"failure-shot", 0, "FILE", "save the screen if the demo fails", .text = &failure_path,
             .endings = tm_picture_extensions},
            {"frames", 0, "N", "stop at this demo frame", .number = &last_frame,
             .most = TM_FRAME_LIMIT},
            {"key", 0, "WHEN=KEY", "press a key, such as F1; may be repeated",
             .each = shots_add_key},
            {"hang", 0, "SECONDS", "call a routine hung after this long (default: 60)",
             .number = &hang_seconds, .least = 1, .most = 3600},
            {"drives", 0, "N", "for a demo of two disks: 1 or 2 (default: 2)", .number = &drives,
             .least = 1, .most = 2},
            {"change-after", 0, "SECONDS",
             "with one drive: of the prompt, before the disk is changed (default: 10)",
             .number = &change_seconds, .most = 3600},
            {"hide-memory", 0, NULL, "let a floppy find only 512 KB", .flag = &hide_memory},
            {"rom", 0, "FILE", "a Kickstart ROM (default: the emulator's AROS)", .text = &rom},
            {"set", 0, "KEY=VALUE", "a setting of the emulator; may be repeated",
             .each = add_setting},
            {0},
        },
};

static const char *own_path, *art_demo; // the second is built from a picture or tune
static tm_subject subject;
static tm_run timed_run, dry_run, profiled_run, photographed_run;

// The emulator has been stopped by now, so an interrupt can take its course.
static void check_run(bool ok, const char *input, const tm_error *error)
{
    tm_interrupt_obey();
    cli_check(ok, input, error);
}

static void read_second_disk(const char *first)
{
    const char *path = cli_keep(tm_second_floppy_path(first));
    if (!tm_file_exists(path))
        cli_fail(first, "is the first of two disks; put the second beside it, as %s", path);
    tm_error error;
    cli_check(tm_subject_take_second_disk(&subject, cli_read(path, TM_PROGRAM_LIMIT), &error), path,
              &error);
}

// Returns the input's name without a closing slash.
static const char *read_subject(const char *input)
{
    const bool is_drawer = tm_file_is_folder(input);
    input = cli_keep(tm_path_trimmed(input));
    const char *path = is_drawer ? cli_keep(tm_format("%s/" TM_DRAWER_PROGRAM, input)) : input;
    tm_error error;
    const tm_bytes file = cli_read(path, TM_PROGRAM_LIMIT);
    const bool is_demo = tm_subject_read(file, is_drawer ? input : NULL, &subject, &error);
    if (!is_demo && !is_drawer && art_is(file)) {
        art_demo = art_build(own_path, input, file, model);
        cli_release(file);
        read_subject(art_demo);
        if (!watch)
            art_remove();
        return input;
    }
    cli_check(is_demo, path, &error);
    cli_release(file);
    if (is_drawer)
        cli_protect(cli_keep(tm_format("%s/" TM_DRAWER_DATA, input)));
    if (tm_subject_has_two_disks(&subject))
        read_second_disk(input);
    tm_bytes map;
    if (cli_try_read(cli_keep(tm_format("%s.map", input)), TM_PROGRAM_LIMIT, &map, &error)) {
        tm_subject_take_map(&subject, map);
        cli_release(map);
    }
    return input;
}

static void save_outputs(const tm_run *run, cJSON *report)
{
    shots_save(view == VIEW_WINDOW, sheet_path, report);
    if (run->failure_screen.pixels)
        shots_save_screen(failure_path, &run->failure_screen, view == VIEW_WINDOW);
    if (log_path)
        tm_put_bytes(cli_output(log_path), tm_buffer_bytes(&run->probe.log));
    if (sound_path)
        tm_put_bytes(cli_output(sound_path), tm_buffer_bytes(&run->sound));
    cli_finish();
}

// The sheet was not asked for by name, so a file in its way does not stop the run.
static const char *sheet_beside_report(void)
{
    const char *path = cli_keep(tm_path_with_suffix(report_path, ".png"));
    if (cli_may_replace(path, (tm_bytes){0}))
        return path;
    cli_warn(path, "is perhaps your own, so there is no contact sheet; name one with --sheet");
    return NULL;
}

// Screenshots hold the demo up and a profile holds the host up, so each has a run of its own.
static void run_headless(const char *input, tm_emulator_options emulator)
{
    if (!subject.table)
        cli_fail(input, "was not built by adf-build, and so can only be run in a window");
    const bool goes_on_after_shots =
        log_path || failure_path || last_frame != FRAME_NEVER || shots_have_keys();
    last_frame = shots_settle(&subject, input, last_frame);
    if (report_path && !sheet_path && !no_sheet && !tm_file_is_stream(report_path))
        sheet_path = sheet_beside_report();
    tm_run_options options = {
        .emulator = emulator,
        .hides_memory = hide_memory,
        .hang_frames = (uint32_t)hang_seconds * subject.machine->clocks->nominal_rate,
        .change_frames = (uint32_t)(change_seconds < 0 ? USUAL_CHANGE_SECONDS : change_seconds) *
                         subject.machine->clocks->nominal_rate,
        .last_frame = (int32_t)last_frame,
        .shoots_failure = failure_path,
        .progress = cli_progress};
    tm_error error;
    if (profile_path)
        profile_check(&subject, emulator.model, input);
    const bool is_timed =
        report_path || sheet_path || sound_path || (shots_count() == 0 && !profile_path);
    if (is_timed) {
        options.emulator.records_sound = sound_path;
        check_run(tm_run_demo(&subject, options, &timed_run, &error), input, &error);
        options.emulator.records_sound = options.shoots_failure = false;
    }
    if (report_path && tm_run_needs_dry_run(&timed_run)) {
        tm_run_options dry = options;
        dry.is_dry = true;
        dry.emulator.has_one_drive = false;
        check_run(tm_run_demo(&subject, dry, &dry_run, &error), input, &error);
        tm_run_take_precalcs(&timed_run, &dry_run);
    }
    if (profile_path) {
        tm_run_options sampled = options;
        sampled.samples = (uint32_t)samples;
        check_run(tm_run_demo(&subject, sampled, &profiled_run, &error), input, &error);
        profile_save(&subject, &profiled_run, input, profile_path);
        options.shoots_failure = false;
    }
    if (sheet_path)
        shots_add_sheet(&timed_run.probe);
    if (shots_count() > 0) {
        options.shots = shots_in_order();
        options.shot_count = shots_count();
        if (is_timed || profile_path || !goes_on_after_shots)
            options.last_frame = options.shots[shots_count() - 1].frame;
        check_run(tm_run_demo(&subject, options, &photographed_run, &error), input, &error);
    }

    const tm_run *run = is_timed ? &timed_run : profile_path ? &profiled_run : &photographed_run;
    cJSON *report = cli_report(report_path);
    const bool ran_well = tm_run_judge(&subject, run, report, &error);
    save_outputs(run, report);
    crash_say_registers(&run->crash);
    cli_check(ran_well, input, &error);
    if (shots_missed())
        cli_fail(input, "the demo ended before %s", shots_missed());
    if (run->probe.second_disk.is_found)
        cli_summary(input, "found disk 2 in DF%u:, and waited %u frames for it",
                    run->probe.second_disk.drive, run->probe.second_disk.waited_frames);
    cli_summary(input, "%d of %d parts ran%s on the %s, up to frame %d", run->probe.begun_count,
                subject.part_count, tm_run_has_timing(run) ? " on time" : "",
                tm_amiga_model_names[run->model], run->probe.last_frame);
}

int main(int argc, char **argv)
{
    own_path = argv[0];
    const char *input = read_subject(cli_parse(&command, argc, argv));
    headless |= shots_count() || report_path || sheet_path || sound_path || log_path ||
                failure_path || profile_path || hide_memory || change_seconds >= 0 ||
                last_frame != FRAME_NEVER;
    if (change_seconds >= 0 && drives != 1)
        cli_fail_usage("--change-after goes with --drives 1");
    if ((from || goal) && !watch)
        cli_fail_usage("--%s goes with --watch", from ? "from" : "make");
    if (watch && !headless && drives == 1)
        cli_fail_usage("--watch needs a drive for each disk; leave out --drives");
    if (cli_was_given("samples") && !profile_path)
        cli_fail_usage("--samples needs --profile");
    if (rom)
        cli_protect(rom);
    // The AROS ROM leaves an A500 too little memory for a program.
    if (model < 0)
        model = (int)TM_MAX(tm_amiga_model_for(subject.machine),
                            subject.is_floppy ? TM_AMIGA_500 : TM_AMIGA_1200_FAST);
    if (!headless && !tm_can_open_windows())
        cli_fail(input, "there is no display for a window; use --headless");
    tm_interrupts_defer();

    const tm_emulator_options options = {.model = (tm_amiga_model)model,
                                         .is_headless = headless,
                                         .has_one_drive = drives == 1,
                                         .rom = rom,
                                         .settings = (const char *)settings.data,
                                         .is_cancelled = tm_interrupt_is_pending};
    if (watch) {
        from = from ? from : shots_first_part(&subject);
        watch_demo((watch_options){argv[0], input, art_demo ? art_demo : input, from, goal, options,
                                   &subject, read_subject});
    }
    if (headless) {
        run_headless(input, options);
        return 0;
    }
    tm_emulator emulator;
    tm_error error;
    const bool ok = tm_emulator_open(&emulator, &subject, options, &error) &&
                    tm_emulator_wait(&emulator, &error);
    tm_emulator_close(&emulator);
    check_run(ok, input, &error);
    return 0;
}
