// Copies of nodes, which draw an object in turns.
#include "scene/bake.h"

#include <string.h>

tm_load tm_stage_load(const tm_stage *stage)
{
    const tm_model *model = stage->model;
    tm_load load = {0, model->triangle_count, model->vertex_count};
    for (size_t i = 0; i < model->node_count; i++)
        load.objects += model->nodes[i].mesh.triangle_count > 0;
    return load;
}

bool tm_load_add(tm_load *load, const tm_mesh *mesh, size_t most_triangles)
{
    const tm_load sum = {load->objects + 1, load->triangles + mesh->triangle_count,
                         load->vertices + mesh->vertex_count};
    const bool fits = sum.objects <= TM_EXPORT_MAX_OBJECTS && sum.triangles <= most_triangles &&
                      sum.vertices <= TM_MODEL_MAX_VERTICES;
    if (fits)
        *load = sum;
    return fits;
}

tm_node *tm_stage_copy_node(tm_stage *stage, const tm_node *node)
{
    tm_model *model = stage->model;
    stage->roles[model->node_count] = (tm_role){.layer = stage->roles[node - model->nodes].layer};
    tm_node *copy = &model->nodes[model->node_count++];
    *copy = *node;
    tm_node_strip(copy);
    model->triangle_count += node->mesh.triangle_count;
    model->vertex_count += node->mesh.vertex_count;
    return copy;
}

void tm_stage_drop_mesh(tm_stage *stage, tm_node *node)
{
    stage->model->triangle_count -= node->mesh.triangle_count;
    stage->model->vertex_count -= node->mesh.vertex_count;
    node->mesh = (tm_mesh){0};
    node->channels[TM_WEIGHTS] = (tm_node_channel){0};
}

// An object may be copied once for its skin, and that copy twice for its mirror image.
bool tm_stage_reserve_nodes(tm_stage *stage)
{
    tm_model *model = stage->model;
    const size_t room = model->node_count + (size_t)3 * TM_EXPORT_MAX_OBJECTS;
    tm_node *nodes;
    tm_role *roles;
    if (!TM_POOL_NEW(&model->pool, nodes, room) || !TM_POOL_NEW(&model->pool, roles, room))
        return false;
    model->nodes = memcpy(nodes, model->nodes, model->node_count * sizeof *nodes);
    stage->roles = memcpy(roles, stage->roles, model->node_count * sizeof *roles);
    return true;
}
