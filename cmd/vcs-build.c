#include "base/path.h"
#include "base/text.h"
#include "cartridge/rehearsal.h"
#include "cartridge/report.h"
#include "common/cli.h"
#include "common/home.h"
#include "common/receipts.h"
#include "common/tune.h"
#include "vcs/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FOLDERS = 64, LONE_PART_FRAMES = 500 };

static const char *output, *report_path, *depfile_path;
static const char *folders[MOST_FOLDERS + 2];
static size_t folder_count;
static int tv = TM_VCS_PAL;
static bool draft;

static void add_folder(const char *folder)
{
    if (folder_count == MOST_FOLDERS)
        cli_fail_usage("at most %d folders can be searched", MOST_FOLDERS);
    folders[folder_count++] = folder;
}

static const cli_command command = {
    .name = "vcs-build",
    .input = "LAYOUT.json|PART.s",
    .purpose = "Builds a 32 KB cartridge for the Atari 2600, and refuses one that would not run.",
    .example = "vcs-build layout.json --tv ntsc -I build/ntsc -o demo.bin",
    .options =
        (const cli_option[]){
            {"output", 'o', "FILE", "the cartridge (default: LAYOUT.bin)", .text = &output},
            {"tv", .help = "the console's television standard (default: pal)", .choice = &tv,
             .choices = tm_vcs_tv_names},
            {"include", 'I', "FOLDER", "also look there for what the parts include",
             .each = add_folder},
            {"draft", .help = "do not measure the parts' stack and cycles", .flag = &draft},
            {"report", 0, "FILE", "each part's ROM, RAM and cycles as JSON", .text = &report_path},
            {"depfile", 0, "FILE", "a make rule that names every input", .text = &depfile_path},
            {0},
        },
};

static bool is_part(const char *input)
{
    return TM_HAS_EXTENSION(input, "s", "asm");
}

// The layout of a lone part is our own, so its lines mean nothing to the user.
static void check_show(bool ok, const char *input, const tm_error *error)
{
    const char *part = ok || !is_part(input) ? NULL : strstr(error->message, "part \"");
    if (!ok)
        cli_fail(input, "%s", part ? part : error->message);
}

static tm_bytes layout_text(const char *input)
{
    const tm_bytes text = cli_read(input, TM_JSON_LIMIT);
    if (!is_part(input))
        return text;
    static tm_buffer layout;
    cJSON *root = cJSON_CreateObject(),
          *part = tm_json_append(cJSON_AddArrayToObject(root, "parts"));
    cJSON_AddStringToObject(part, "id",
                            cli_keep(tm_text_copy_part(cli_name_from(input), TM_ID_LIMIT)));
    cJSON_AddStringToObject(part, "file", tm_path_name(input));
    cJSON_AddNumberToObject(part, "duration", LONE_PART_FRAMES);
    tm_json_print(&layout, root);
    cJSON_Delete(root);
    return tm_buffer_bytes(&layout);
}

static bool is_map(tm_bytes file)
{
    return tm_bytes_match(file, 0, "{\n\t\"cartridge\":");
}

static void write_map(const tm_cartridge *cartridge)
{
    if (tm_file_is_stream(output))
        return;
    const char *path = cli_keep(tm_format("%s.map", output));
    if (!cli_is_free_or(path, is_map)) {
        cli_warn(path, "is not vcs-build's own, and is left alone; move it away to make room");
        return;
    }
    cli_claim(path);
    tm_cartridge_report(cartridge, cli_report(path));
}

static void summarise(const tm_cartridge *cartridge)
{
    tm_buffer table = {0};
    tm_cartridge_table(cartridge, &table);
    if (!cli_is_quiet())
        fputs(cli_allocated(table.data), stderr);
    tm_buffer_free(&table);
    const tm_vcs_layout *show = cartridge->show;
    const int parts = show->layout.part_count;
    const long seconds = (long)(show->timings[parts - 1].end / tm_vcs_frame_rate(show->tv) + 0.5);
    cli_summary(output, "%s, %d part%s%s, %u of %d bytes%s", tv == TM_VCS_PAL ? "PAL" : "NTSC",
                parts, parts == 1 ? "" : "s",
                show->is_endless ? ""
                                 : cli_keep(tm_format(" in %ld:%02ld", seconds / 60, seconds % 60)),
                tm_cartridge_used_bytes(cartridge), TM_VCS_ROM_BYTES,
                cartridge->is_measured ? ", every frame on time" : ", not measured");
}

int main(int argc, char **argv)
{
    // Static, so that a refusal on the way out leaves nothing unreachable.
    static tm_vcs_layout show;
    static tm_cartridge cartridge;
    static tm_buffer sources;
    const char *input = cli_parse(&command, argc, argv);
    output = cli_output_path(output, input, ".bin");
    folders[folder_count] = cli_keep(tm_path_inside(cli_home(argv[0]), "vcs"));

    tm_error error;
    check_show(
        tm_vcs_layout_read(layout_text(input), input, (tm_vcs_tv)tv, cli_try_read, &show, &error) &&
            tm_cartridge_build(&show, folders, &cartridge, &sources, &error),
        input, &error);
    if (!draft)
        check_show(tm_cartridge_rehearse(&cartridge, cli_progress, NULL, &error), input, &error);
    if (show.layout.tune_count)
        cli_tune_warn_lines(&show.tune.warnings, show.layout.items[show.layout.part_count].path);
    for (size_t at = 0; at < sources.size; at += strlen((const char *)sources.data + at) + 1)
        cli_release(cli_read((const char *)sources.data + at, TM_JSON_LIMIT));

    tm_put(cli_output(output), cartridge.rom, sizeof cartridge.rom);
    write_map(&cartridge);
    tm_cartridge_report(&cartridge, cli_report(report_path));
    cli_depfile(depfile_path, output);
    cli_finish();
    summarise(&cartridge);
}
