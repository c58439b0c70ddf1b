// The Atari 2600's line figures, rotocubes and fireworks in JSON, and its meshes.
#include "fuzz/fuzz.h"
#include "vcs/figures.h"
#include "vcs/fireworks.h"
#include "vcs/rotocubes.h"
#include "vcs/solid.h"

static bool read_nothing(__attribute__((unused)) void *context, const char *name,
                         __attribute__((unused)) tm_bytes *contents, tm_error *error)
{
    return TM_FAIL(error, "%s is not there", name);
}

void fuzz(tm_bytes file, tm_error *error)
{
    const tm_vcs_tv tv = (tm_vcs_tv)(file.size % 2);
    const tm_vcs_palette palette = tm_vcs_palette_for(tv);
    const uint32_t frame = (uint32_t)file.size;
    tm_vcs_canvas canvas = {0};
    tm_vcs_film film = tm_vcs_film_for(tv);
    bool has_film;
    cJSON *root;
    if (tm_json_parse(file, &root, error)) {
        tm_vcs_rotocubes tower;
        tm_vcs_fireworks show;
        if (tm_vcs_rotocubes_read(root, tv, &palette, &tower, error))
            tm_vcs_rotocubes_draw(&tower, frame, &canvas);
        if (tm_vcs_fireworks_read(root, tv, &palette, &show, error))
            tm_vcs_fireworks_draw(&show, frame, &canvas);
        has_film = tm_vcs_figures_read(root, &film, error);
        cJSON_Delete(root);
    } else {
        tm_model model;
        has_film = tm_model_read(file, (tm_model_source){.read = read_nothing}, &model, error) &&
                   tm_vcs_solid_film(&model, 1, &film, error);
        tm_model_free(&model);
    }
    if (has_film && tm_vcs_film_finish(&film, &palette, error))
        tm_vcs_film_draw(&film, frame, &canvas);
    tm_vcs_film_free(&film);
}
