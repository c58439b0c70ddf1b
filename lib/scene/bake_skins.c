// The engine has no joints, so a skin's poses become blends of shapes. Where an object's shapes
// cannot follow a whole animation, several objects take turns, each for some of the frames.
#include "scene/bake.h"
#include "scene/skin_take.h"

// Leaves room for the mirror images, and for faces that must be split to be sorted.
enum { MOST_TRIANGLES = TM_MODEL_MAX_TRIANGLES * 3 / 4 };

// The one that is farthest off, of those that there is room to halve; or NULL.
static tm_skin_take *worst_take(tm_skin_take *takes, size_t count, tm_load load)
{
    tm_skin_take *worst = NULL;
    for (tm_skin_take *it = takes; it < takes + count; it++) {
        tm_load trial = load;
        if (it->error > (worst ? worst->error : TM_SKIN_TOLERANCE) && it->take.count > 1 &&
            tm_load_add(&trial, &it->mesh, MOST_TRIANGLES))
            worst = it;
    }
    return worst;
}

static void note_error(tm_model *model, const tm_node *skin, const tm_skin_take *takes,
                       size_t count)
{
    double error = 0;
    for (size_t i = 0; i < count; i++)
        error = fmax(error, takes[i].skin == skin ? takes[i].error : 0);
    if (error > 2.5 * TM_SKIN_TOLERANCE)
        TM_MODEL_NOTE(model,
                      "the finest movement of \"%s\" (a vertex is off by %.1f%% of its size; "
                      "shorten the animation, or use fewer triangles)",
                      skin->name, 100 * error);
}

bool tm_stage_bake_skins(tm_stage *stage)
{
    tm_model *model = stage->model;
    tm_skin_take *takes;
    size_t count = 0;
    if (!TM_POOL_NEW(&model->pool, takes, TM_EXPORT_MAX_OBJECTS))
        return false;
    tm_node *const end = model->nodes + model->node_count;
    for (tm_node *node = model->nodes; node < end; node++)
        if (node->mesh.joint_count &&
            !tm_skin_take_make(model, node, 0, model->frames, &takes[count++]))
            return false;

    tm_load load = tm_stage_load(stage);
    for (tm_skin_take *it; (it = worst_take(takes, count, load));) {
        const tm_take whole = it->take;
        const unsigned half = whole.count / 2;
        tm_load_add(&load, &it->mesh, MOST_TRIANGLES);
        if (!tm_skin_take_make(model, it->skin, whole.first + half, whole.count - half,
                               &takes[count++]) ||
            !tm_skin_take_make(model, it->skin, whole.first, half, it))
            return false;
    }

    for (const tm_skin_take *it = takes; it < takes + count; it++) {
        tm_node *node = tm_stage_copy_node(stage, it->skin);
        node->take = it->take;
        node->mesh = it->mesh;
        node->channels[TM_WEIGHTS] = it->weights;
    }
    for (tm_node *node = model->nodes; node < end; node++)
        if (node->mesh.joint_count) {
            note_error(model, node, takes, count);
            tm_stage_drop_mesh(stage, node);
        }
    return true;
}
