#include "base/file_kind.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "disk/drawer.h"
#include "exe/prg_file.h"
#include "exe/program_build.h"
#include "formats/table.h"
#include "runner/runner.h"

#include <string.h>

enum { MONITOR_RGB, MONITOR_VGA };

static int model = -1, monitor = MONITOR_RGB;

static const cli_command command = {
    .name = "falcon-run",
    .input = "FOLDER|PROGRAM.prg",
    .purpose = "Runs an Atari Falcon demo in Hatari: in a window, or headless to photograph, "
               "record and judge it.",
    .example = "falcon-run demo/ --shot title+100=title.png --report run.json",
    .options =
        (const cli_option[]){
            {"model", 'm', NULL,
             "4 MB, 14 MB, fast RAM, or the DSP at its true speed (default: the least that fits)",
             .choice = &model, .choices = tm_falcon_model_names},
            {"monitor", 0, NULL, "the monitor (default: rgb)", .choice = &monitor,
             .choices = (const char *const[]){"rgb", "vga", NULL}},
            RUNNER_WINDOW_OPTIONS,
            RUNNER_RUN_OPTIONS("record a WAV file", "write the parts' log"),
            {"rom", 0, "FILE", "a TOS or EmuTOS image (default: none)", .text = &runner.rom},
            {"desktop-shot", 0, "FILE", "with --rom: save the screen after the demo has returned",
             .text = &runner.desktop_path, .endings = tm_picture_extensions},
            {"set", 0, "KEY=VALUE", "Hatari's option --KEY VALUE; may be repeated",
             .each = runner_add_setting},
            {0},
        },
};

// So that a line which was written for amiga-run is told more than that the option is unknown.
static void refuse_amiga_options(char **words)
{
    static const struct {
        const char *option, *reason;
    } refused[] = {
        {"--view", "a Falcon's screenshot is always just the picture"},
        {"--drives", "a Falcon demo has no floppies"},
        {"--change-after", "a Falcon demo has no floppies"},
        {"--hide-memory", "--model chooses a Falcon's memory"},
    };
    for (; *words && strcmp(*words, "--") != 0; words++)
        for (size_t i = 0; i < TM_COUNT(refused); i++)
            if (strcspn(*words, "=") == strlen(refused[i].option) &&
                tm_caseless_begins(*words, refused[i].option))
                cli_fail_usage("%s is only for amiga-run; %s", refused[i].option,
                               refused[i].reason);
}

// A demo's program that has its data beside it stands for their folder.
static const char *with_its_data(const char *input)
{
    if (!tm_caseless_equal(tm_path_name(input), TM_FALCON_PROGRAM) ||
        !tm_file_exists(cli_keep(tm_path_beside(input, TM_FALCON_DATA))))
        return input;
    return cli_keep(tm_file_real_path(cli_keep(tm_path_beside(input, "."))));
}

// Returns the input's name without a closing slash.
static const char *read_subject(const char *input)
{
    const bool is_drawer = tm_file_is_folder(input);
    input = cli_keep(tm_path_trimmed(input));
    const char *path = is_drawer ? cli_keep(tm_format("%s/" TM_FALCON_PROGRAM, input)) : input;
    if (is_drawer && !tm_file_exists(path))
        cli_fail(input, "has no " TM_FALCON_PROGRAM
                        "; build it from a layout with \"machine\": \"Falcon\"");
    const tm_bytes file = cli_read(path, TM_PROGRAM_LIMIT);
    tm_error error;
    if (!tm_is_prg_file(file))
        cli_check(
            TM_FAIL_KIND(
                &error, file,
                "an Atari program; adf-build makes one of a layout with \"machine\": \"Falcon\""),
            path, &error);
    cli_check(tm_subject_read(file, is_drawer ? input : NULL, &runner_subject, &error), path,
              &error);
    cli_release(file);
    if (is_drawer)
        cli_protect(cli_keep(tm_format("%s/" TM_FALCON_DATA, input)));
    runner_read_map(input);
    return input;
}

static tm_emulated_model choose_model(void)
{
    const uint8_t *table = runner_subject.table;
    if (model >= 0 || !table)
        return (tm_emulated_model)(TM_FALCON + TM_MAX(model, 0));
    // A program that holds its data has them after the table.
    const size_t segment = tm_prg_data_segment(tm_buffer_bytes(&runner_subject.disk)).size,
                 linked = segment - TM_MIN(segment, tm_load32(table + TABLE_BYTES));
    return tm_emulated_falcon_for(runner_subject.machine,
                                  (uint64_t)tm_load32(table + TABLE_CHIP_POOL_BYTES) +
                                      tm_load32(table + TABLE_OTHER_POOL_BYTES) + linked);
}

int main(int argc, char **argv)
{
    runner.machine = (runner_machine){argv[0], &tm_falcon_keyboard, &tm_falcon_view, read_subject};
    cli_messages_start(command.name, false);
    refuse_amiga_options(argv + 1);
    const char *input = read_subject(with_its_data(cli_parse(&command, argc, argv)));
    if (runner.desktop_path && !runner.rom)
        cli_fail_usage("--desktop-shot needs --rom, since there is no desktop without a TOS");
    runner_run(
        input, input,
        (tm_run_options){.emulator = {.model = choose_model(), .has_vga = monitor == MONITOR_VGA}});
    return 0;
}
