#include "fuzz/fuzz.h"
#include "image/png.h"
#include "scene/bare_mesh.h"
#include "scene/export.h"

#include <stdlib.h>
#include <string.h>

// The scene ends at this mark, and what follows is any buffer or material file that it names.
static const char mark[] = "\n--beside--\n";

static bool read_beside(void *beside, const char *name, tm_bytes *contents, tm_error *error)
{
    static tm_buffer png;
    static tm_rgba pixels[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {9, 9, 9, 0}};
    if (!png.size && !tm_png_write(&png, &(tm_picture){2, 2, .pixels = pixels}, error))
        abort();
    *contents = strstr(name, ".png") ? tm_buffer_bytes(&png) : *(const tm_bytes *)beside;
    return true;
}

void fuzz(tm_bytes file, tm_error *error)
{
    size_t end = 0;
    while (end < file.size && !tm_bytes_match(file, end, mark))
        end++;
    const size_t rest = TM_MIN(end + strlen(mark), file.size);
    tm_bytes beside = {file.data + rest, file.size - rest};
    tm_model model;
    tm_buffer mesh = {0};
    tm_export scene = {0};
    if (tm_model_read((tm_bytes){file.data, end},
                      (tm_model_source){read_beside, .context = &beside}, &model, error)) {
        tm_bare_mesh_write(&mesh, &model, (tm_bare_options){2, TM_BARE_DEFAULT_RADIUS}, error);
        // Exporting is slow, so only a share of the inputs go that far.
        if (file.size % 8 == 0 && model.frames <= TM_MODEL_FRAME_RATE)
            tm_scene_export(&model,
                            (tm_export_options){.glow = -1, .darken = -1, .texture_side = 16},
                            &scene, error);
    }
    tm_buffer_free(&scene.data);
    tm_buffer_free(&mesh);
    tm_model_free(&model);
}
