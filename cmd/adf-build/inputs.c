#include "adf-build/inputs.h"

#include "common/cli.h"
#include "exe/elf_file.h"
#include "exe/hunk_file.h"

#include <string.h>

extern const tm_bytes embedded_prompt;

bool inputs_read(const char *path, size_t limit, tm_bytes *contents, tm_error *error)
{
    if (strcmp(path, TM_PROMPT_PATH) != 0)
        return cli_try_read(path, limit, contents, error);
    static tm_buffer file;
    tm_program program;
    const bool ok = tm_elf_file_read(embedded_prompt, &program, error) &&
                    tm_hunk_file_write(&program, &file, error);
    tm_program_free(&program);
    *contents = tm_buffer_bytes(&file);
    return ok;
}
