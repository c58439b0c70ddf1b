#include "adf-build/inputs.h"

#include "common/cli.h"
#include "exe/elf_file.h"
#include "exe/hunk_file.h"

#include <string.h>

extern const tm_bytes embedded_prompt, embedded_viewer, embedded_falcon_viewer;
extern const tm_bytes embedded_module_mixer, embedded_layer2;

static bool supply(tm_bytes elf, tm_buffer *file, tm_bytes *contents, tm_error *error)
{
    tm_program program = {0};
    const bool ok = file->size || (tm_elf_file_read(elf, &program, error) &&
                                   tm_hunk_file_write(&program, file, error));
    tm_program_free(&program);
    *contents = tm_buffer_bytes(file);
    return ok;
}

bool inputs_read(const char *path, size_t limit, tm_bytes *contents, tm_error *error)
{
    static tm_buffer prompt, viewer, falcon_viewer;
    if (strcmp(path, TM_PROMPT_PATH) == 0)
        return supply(embedded_prompt, &prompt, contents, error);
    if (strcmp(path, TM_VIEWER_PATH) == 0)
        return supply(embedded_viewer, &viewer, contents, error);
    if (strcmp(path, TM_FALCON_VIEWER_PATH) == 0)
        return supply(embedded_falcon_viewer, &falcon_viewer, contents, error);
    const bool is_mixer = strcmp(path, TM_MODULE_MIXER_PATH) == 0;
    if (is_mixer || strcmp(path, TM_LAYER2_DECODER_PATH) == 0) {
        *contents = is_mixer ? embedded_module_mixer : embedded_layer2;
        return true;
    }
    return cli_try_read(path, limit, contents, error);
}
