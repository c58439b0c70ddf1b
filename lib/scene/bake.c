#include "scene/bake.h"

#include "scene/face_colors.h"

enum { COLOR_BITS = 8 };

// An object's faces have one winding for their fronts. So one that is mirrored only on some frames
// becomes two, which take turns.
static void split_mirrors(tm_stage *stage)
{
    tm_model *model = stage->model;
    tm_load load = tm_stage_load(stage);
    for (tm_node *node = model->nodes, *end = node + model->node_count; node < end; node++) {
        if (!node->mesh.triangle_count ||
            tm_model_handedness(model, node) != (TM_MIRRORED | TM_UNMIRRORED))
            continue;
        if (!tm_load_add(&load, &node->mesh, TM_MODEL_MAX_TRIANGLES)) {
            TM_MODEL_NOTE(model,
                          "the front of \"%s\" while it is mirrored (that needs room for a copy; "
                          "simplify the scene)",
                          node->name);
            continue;
        }
        tm_stage_copy_node(stage, node)->showing = TM_SHOWN_UNMIRRORED;
        tm_stage_copy_node(stage, node)->showing = TM_SHOWN_MIRRORED;
        tm_stage_drop_mesh(stage, node);
    }
}

bool tm_stage_bake(tm_stage *stage, tm_error *error)
{
    tm_model *model = stage->model;
    tm_wish *wishes;
    if (!TM_POOL_NEW(&model->pool, wishes, model->material_count) || !tm_stage_reserve_nodes(stage))
        return TM_FAIL_MEMORY(error);
    if (!tm_stage_find_camera_and_light(stage, error))
        return false;
    for (size_t i = 0; i < model->material_count; i++)
        // A wrong one is refused with its surface.
        tm_material_wish(&model->materials[i], &wishes[i], &(tm_error){0});
    if (!tm_stage_bake_maps(stage, wishes) || !tm_stage_bake_colors(stage, wishes) ||
        !tm_model_flatten_colors(model, COLOR_BITS) || !tm_stage_bake_skins(stage))
        return TM_FAIL_MEMORY(error);
    split_mirrors(stage);
    return true;
}
