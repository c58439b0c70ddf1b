#include "amiga-run/art.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "disk/drawer.h"
#include "disk/floppy.h"
#include "exe/program_build.h"
#include "formats/table.h"
#include "runner/runner.h"

#define FALCON_TEXT "is for the Atari Falcon; run it with falcon-run"

enum { VIEW_FULL, VIEW_WINDOW };
enum { USUAL_CHANGE_SECONDS = 10 };

static bool hide_memory;
static int model = -1, view = VIEW_FULL;
static long drives = 2, change_seconds = -1;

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
            RUNNER_WINDOW_OPTIONS,
            {"view", 0, NULL, "all 752x572 pixels (the default), or the 320x256 window",
             .choice = &view, .choices = (const char *const[]){"full", "window", NULL}},
            RUNNER_RUN_OPTIONS("record a WAV file, which takes real time",
                               "write the text from the serial port"),
            {"drives", 0, "N", "for a demo of two disks: 1 or 2 (default: 2)", .number = &drives,
             .least = 1, .most = 2},
            {"change-after", 0, "SECONDS",
             "with one drive: of the prompt, before the disk is changed (default: 10)",
             .number = &change_seconds, .most = 3600},
            {"hide-memory", 0, NULL, "let a floppy find only 512 KB", .flag = &hide_memory},
            {"rom", 0, "FILE", "a Kickstart ROM (default: the emulator's AROS)",
             .text = &runner.rom},
            {"set", 0, "KEY=VALUE", "a setting of the emulator; may be repeated",
             .each = runner_add_setting},
            {0},
        },
};

static const char *art_demo; // that is built from a picture or tune

static void read_second_disk(const char *first)
{
    const char *path = cli_keep(tm_second_floppy_path(first));
    if (!tm_file_exists(path))
        cli_fail(first, "is the first of two disks; put the second beside it, as %s", path);
    tm_error error;
    cli_check(
        tm_subject_take_second_disk(&runner_subject, cli_read(path, TM_PROGRAM_LIMIT), &error),
        path, &error);
}

// Returns the input's name without a closing slash.
static const char *read_subject(const char *input)
{
    const bool is_drawer = tm_file_is_folder(input);
    input = cli_keep(tm_path_trimmed(input));
    const char *path = is_drawer ? cli_keep(tm_format("%s/" TM_DRAWER_PROGRAM, input)) : input;
    if (is_drawer && !tm_file_exists(path) &&
        tm_file_exists(cli_keep(tm_format("%s/" TM_FALCON_PROGRAM, input))))
        cli_fail(input, FALCON_TEXT);
    tm_error error;
    const tm_bytes file = cli_read(path, TM_PROGRAM_LIMIT);
    const bool is_demo = tm_subject_read(file, is_drawer ? input : NULL, &runner_subject, &error);
    if (!is_demo && !is_drawer && art_is(file)) {
        art_demo = art_build(runner.machine.command, input, file, model);
        cli_release(file);
        read_subject(art_demo);
        if (!runner.watch)
            art_remove();
        return input;
    }
    cli_check(is_demo, path, &error);
    if (runner_subject.is_falcon)
        cli_fail(input, FALCON_TEXT);
    cli_release(file);
    if (is_drawer)
        cli_protect(cli_keep(tm_format("%s/" TM_DRAWER_DATA, input)));
    if (tm_subject_has_two_disks(&runner_subject))
        read_second_disk(input);
    runner_read_map(input);
    return input;
}

int main(int argc, char **argv)
{
    runner.machine = (runner_machine){argv[0], &tm_amiga_keyboard, &tm_amiga_view, read_subject};
    const char *input = read_subject(cli_parse(&command, argc, argv));
    const tm_machine *machine = runner_subject.machine;
    runner.headless |= hide_memory || change_seconds >= 0;
    runner.window_only = view == VIEW_WINDOW;
    if (change_seconds >= 0 && drives != 1)
        cli_fail_usage("--change-after goes with --drives 1");
    if (runner.watch && !runner_is_headless() && drives == 1)
        cli_fail_usage("--watch needs a drive for each disk; leave out --drives");
    // The AROS ROM leaves an A500 too little memory for a program.
    if (model < 0)
        model = (int)TM_MAX(tm_emulated_model_for(machine),
                            runner_subject.is_floppy ? TM_AMIGA_500 : TM_AMIGA_1200_FAST);
    const long seconds = change_seconds < 0 ? USUAL_CHANGE_SECONDS : change_seconds;
    runner_run(input, art_demo ? art_demo : input,
               (tm_run_options){
                   .emulator = {.model = (tm_emulated_model)model, .has_one_drive = drives == 1},
                   .hides_memory = hide_memory,
                   .change_frames = (uint32_t)seconds * machine->clocks->nominal_rate});
    return 0;
}
