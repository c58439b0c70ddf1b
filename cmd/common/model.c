#include "common/model.h"

#include "base/path.h"
#include "common/cli.h"

#include <string.h>

static bool read_beside(void *origin, const char *file, tm_bytes *contents, tm_error *error)
{
    const char *path = cli_keep(tm_path_beside(origin, strcmp(file, "-") ? file : "./-"));
    return cli_try_read(path, TM_MODEL_MAX_FILE_BYTES, contents, error);
}

void cli_model_read(const char *path, const char *animation, bool skips_pictures, tm_model *model)
{
    tm_error error;
    const tm_bytes file = cli_read(path, TM_MODEL_MAX_FILE_BYTES);
    const tm_model_source source = {read_beside, (void *)path, animation, skips_pictures};
    cli_check(tm_model_read(file, source, model, &error), path, &error);
}
