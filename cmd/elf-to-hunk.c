#include "common/cli.h"
#include "exe/elf_file.h"
#include "exe/hunk_file.h"
#include "exe/program_build.h"

#include <string.h>

static const char *output, *report_path;
static bool strip;

static const cli_command command = {
    .name = "elf-to-hunk",
    .input = "IN.elf",
    .purpose = "Turns a 68000 ELF object or executable into an Amiga hunk executable.",
    .example = "elf-to-hunk intro.elf -o intro.exe",
    .options =
        (const cli_option[]){
            {"output", 'o', "FILE", "the executable (default: IN.exe)", .text = &output},
            {"strip", 's', NULL, "leave out the labels", .flag = &strip},
            {"report", 0, "FILE", "write the hunks' sizes as JSON", .text = &report_path},
            {0},
        },
};

// These labels come from GNU ld's built-in script, which forgets section names.
static bool used_default_linker_script(const tm_program *program)
{
    for (size_t i = 0; i < program->count; i++)
        for (size_t j = 0; j < program->hunks[i].label_count; j++) {
            const char *name = program->hunks[i].labels[j].name;
            if (strcmp(name, "_edata") == 0 || strcmp(name, "__bss_start") == 0)
                return true;
        }
    return false;
}

static void describe_hunk(cJSON *list, const tm_hunk *hunk)
{
    static const char *const kinds[] = {"code", "data", "bss", "uncleared"};
    static const char *const memories[] = {"any", "chip", "fast"};
    cJSON *entry = cli_report_entry(list);
    cJSON_AddStringToObject(entry, "kind", kinds[hunk->kind]);
    cJSON_AddStringToObject(entry, "memory", memories[hunk->memory]);
    if (hunk->is_late)
        cJSON_AddTrueToObject(entry, "late");
    cJSON_AddNumberToObject(entry, "bytes", hunk->size);
    cJSON_AddNumberToObject(entry, "relocations", (double)hunk->relocation_count);
    cJSON_AddNumberToObject(entry, "labels", (double)hunk->label_count);
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    output = cli_output_path(output, input, ".exe");

    tm_error error;
    tm_program program;
    cli_check(tm_elf_file_read(cli_read(input, TM_PROGRAM_LIMIT), &program, &error), input, &error);
    const bool lost_names = used_default_linker_script(&program);

    cJSON *report = cli_report(report_path);
    cJSON *hunks = cJSON_AddArrayToObject(report, "hunks");
    uint32_t chip_bytes = 0, other_bytes = 0;
    for (size_t i = 0; i < program.count; i++) {
        tm_hunk *hunk = &program.hunks[i];
        if (strip)
            tm_hunk_drop_labels(hunk);
        describe_hunk(hunks, hunk);
        *(hunk->memory == TM_MEMORY_CHIP ? &chip_bytes : &other_bytes) += hunk->size;
    }

    tm_buffer *file = cli_output(output);
    const size_t hunk_count = program.count;
    const bool written = tm_hunk_file_write(&program, file, &error);
    tm_program_free(&program);
    cli_check(written, output, &error);
    cJSON_AddNumberToObject(report, "chip_bytes", chip_bytes);
    cJSON_AddNumberToObject(report, "other_bytes", other_bytes);
    cJSON_AddNumberToObject(report, "file_bytes", (double)file->size);
    cli_finish();

    if (lost_names)
        cli_warn(input, "ld's default script puts .data.chip and .bss.chip in ordinary memory; "
                        "link with -T part.ld if the program has either");
    cli_summary(output, "%zu hunk%s; %u bytes of chip memory and %u of other memory", hunk_count,
                hunk_count == 1 ? "" : "s", chip_bytes, other_bytes);
    return 0;
}
