// scene_rays SCENE FRAMES [full|order|none] prints, as JSON, how many pixels of so many frames a
// ray caster finds wrong after that cure. It goes by depth alone, whatever the layers.
#include "base/path.h"
#include "support/ray_caster.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static tm_model model;

static bool read_beside(void *scene, const char *name, tm_bytes *contents,
                        __attribute__((unused)) tm_error *error)
{
    const char *path = tm_pool_keep(&model.pool, tm_path_beside(scene, name));
    const tm_buffer file = test_read_file("%s", path);
    *contents = (tm_bytes){tm_pool_keep(&model.pool, file.data), file.size};
    return true;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    const char *cure = argc > 3 ? argv[3] : "full";
    const ray_options options = {strcmp(cure, "none") == 0    ? TM_CURE_NONE
                                 : strcmp(cure, "order") == 0 ? TM_CURE_ORDER
                                                              : TM_CURE_FULL,
                                 (unsigned)strtoul(argv[2], NULL, 10), .ignores_layers = true};
    const tm_model_source source = {read_beside, argv[1], .skips_pictures = true};
    tm_error error;
    tm_buffer file = test_read_file("%s", argv[1]);
    assert_ok(tm_model_read(tm_buffer_bytes(&file), source, &model, &error), &error);
    const ray_verdict verdict = ray_judge(&model, options);
    printf("{\"percent\": %.3f, \"worst_frame_percent\": %.3f, \"holes\": %u}\n",
           ray_percent(verdict), verdict.worst_percent, (unsigned)verdict.holes);
    tm_model_free(&model);
    tm_buffer_free(&file);
}
