#include "base/make_rule.h"
#include "base/path.h"
#include "base/stamp.h"
#include "base/text.h"
#include "common/cli.h"

#include <string.h>

// More than any command writes.
#define FILE_LIMIT (2047 * TM_MEGABYTE)

static const char *output, *discarded;

static const cli_command command = {
    .name = "data-check",
    .input = "SYMBOLS|DEPFILE",
    .purpose = "Checks that data still matches its symbols, and that the runtime can read it.",
    .example = "data-check build/tunnel.o.d -o build/tunnel.o.data.d",
    .options =
        (const cli_option[]){
            {"output", 'o', "FILE", "write a make rule that names the data", .text = &output},
            {"discard", 0, "FILE", "remove this file if the data does not match",
             .text = &discarded},
            {0},
        },
};

// The paths of the data files that have been checked.
static tm_buffer checked;

static bool is_source(const char *path)
{
    return TM_HAS_EXTENSION(path, "i", "inc", "s", "asm", "h", "c");
}

static void check_symbols(const char *path)
{
    tm_reader symbols = {.bytes = cli_read(path, FILE_LIMIT)};
    for (tm_stamped_file file; tm_stamp_read(&symbols, &file);) {
        const char *data_path = cli_keep(tm_path_beside(path, file.name));
        // Data may be packed and then deleted, or moved elsewhere.
        if (!tm_file_exists(data_path))
            continue;
        tm_error error;
        const tm_bytes data = cli_read(data_path, FILE_LIMIT);
        if (!tm_stamp_check(file.stamp.text, data, &error)) {
            if (discarded)
                tm_file_remove(discarded);
            cli_fail(data_path, "%s; make it and %s again, in one run of the command",
                     error.message, path);
        }
        cli_release(data);
        tm_put(&checked, &data_path, sizeof data_path);
    }
    cli_release(symbols.bytes);
}

// Returns the rule's target.
static const char *check_rule(const char *path)
{
    static tm_buffer names;
    tm_error error;
    cli_check(tm_make_rule_read(cli_read(path, FILE_LIMIT), &names, &error), path, &error);
    const char *target = (const char *)names.data, *end = target + names.size;
    for (const char *name = strchr(target, 0) + 1; name < end; name = strchr(name, 0) + 1)
        if (is_source(name) && tm_file_exists(name))
            check_symbols(name);
    return target;
}

int main(int argc, char **argv)
{
    const char *input = cli_parse(&command, argc, argv), *target = input;
    if (is_source(input))
        check_symbols(input);
    else
        target = check_rule(input);

    tm_error error;
    cli_check(tm_buffer_check(&checked, &error), NULL, &error);
    const size_t count = checked.size / sizeof(const char *);
    if (output)
        tm_emit_dependencies(cli_output(output), target, (const char **)checked.data, count);
    cli_finish();
    cli_summary(input, "%zu data file%s", count, count == 1 ? " matches" : "s match");
    return 0;
}
