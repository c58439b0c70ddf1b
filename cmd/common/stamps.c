#include "common/stamps.h"

#include "base/text.h"
#include "common/files.h"
#include "common/messages.h"

#include <stdlib.h>

typedef struct {
    const char *path;
    tm_buffer *contents;
    tm_data_kind kind;
} output;

static output symbols;
static tm_buffer data; // of outputs

// The names count from the symbols' folder, so that a project can be moved.
static void put_stamps(void)
{
    tm_error error;
    cli_check(tm_buffer_check(&data, &error), NULL, &error);
    const output *files = (const output *)data.data;
    for (size_t i = 0; i < data.size / sizeof *files; i++) {
        const char *name = cli_path_from(symbols.path, files[i].path);
        if (name)
            tm_stamp_emit(symbols.contents, cli_language(symbols.path), name,
                          tm_stamp_of(files[i].kind, tm_buffer_bytes(files[i].contents)));
    }
}

void cli_next_data_set(void)
{
    put_stamps();
    tm_buffer_free(&data);
    symbols = (output){0};
}

tm_buffer *cli_data_output(const char *path, tm_data_kind kind)
{
    const output file = {cli_keep(tm_text_copy(path)), cli_output(path), kind};
    tm_put(&data, &file, sizeof file);
    return file.contents;
}

tm_buffer *cli_symbols_output(const char *path)
{
    symbols = (output){.path = cli_keep(tm_text_copy(path)), .contents = cli_output(path)};
    cli_before_finish(cli_next_data_set);
    return symbols.contents;
}
