#include "common/cli.h"
#include "exe/object.h"
#include "exe/program_build.h"

static const char *output;

static const cli_command command = {
    .name = "hunk-to-elf",
    .input = "IN.o",
    .purpose = "Turns an Amiga object, as vasm -Fhunk writes it, into an ELF object for GNU ld.",
    .example = "hunk-to-elf intro.hunk -o intro.o",
    .options =
        (const cli_option[]){
            {"output", 'o', "FILE", "the ELF object (default: IN.elf)", .text = &output},
            {0},
        },
};

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv);
    output = cli_output_path(output, input, ".elf");

    tm_error error;
    tm_object object;
    const tm_bytes file = cli_read(input, TM_PROGRAM_LIMIT);
    tm_buffer *elf = cli_output(output);
    cli_check(tm_object_read_hunks(file, &object, &error), input, &error);
    const size_t count = object.section_count;
    const bool written = tm_object_write_elf(&object, elf, &error);
    tm_object_free(&object);
    cli_check(written, output, &error);
    cli_finish();
    cli_summary(output, "%zu section%s", count, count == 1 ? "" : "s");
    return 0;
}
