// Picks the reader for a scene by its contents.
#include "base/file_kind.h"
#include "scene/gltf.h"
#include "scene/obj.h"

static bool is_gltf(tm_bytes file)
{
    size_t at = 0;
    while (at < file.size && file.data[at] && strchr(" \t\r\n", file.data[at]))
        at++;
    return tm_bytes_match(file, 0, "glTF") || tm_bytes_match(file, at, "{");
}

static bool is_obj(tm_bytes file)
{
    for (size_t at = 0; at < file.size && file.data[at]; at++)
        if ((at == 0 || file.data[at - 1] == '\n' || file.data[at - 1] == '\r') &&
            (tm_bytes_match(file, at, "v ") || tm_bytes_match(file, at, "v\t")))
            return true;
    return false;
}

bool tm_model_read(tm_bytes file, tm_model_source source, tm_model *model, tm_error *error)
{
    *model = (tm_model){.source = source};
    if (tm_bytes_match(file, 0, "\xef\xbb\xbf"))
        file = (tm_bytes){file.data + 3, file.size - 3};
    if (!is_gltf(file) && !is_obj(file))
        return TM_FAIL_KIND(error, file, "a glTF, GLB or OBJ scene");
    if (!is_gltf(file) && source.animation)
        return TM_FAIL(error, "has no animation, like all OBJ files; export it as glTF");
    return (is_gltf(file) ? tm_gltf_read : tm_obj_read)(file, model, error) &&
           tm_model_check_limit(model->vertex_count, TM_MODEL_MAX_VERTICES, "vertices", error);
}
