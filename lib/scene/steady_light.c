#include "scene/steady_light.h"

enum { SAMPLED_FRAMES = 32 };

static bool is_same(tm_vector a, tm_vector b)
{
    return tm_length(tm_subtract(a, b)) <= 0.001 * tm_length(a);
}

bool tm_stage_steady_light(const tm_stage *stage, const tm_node *node, tm_vector *to_light)
{
    if (node->mesh.joint_count || node->mesh.shape_count)
        return false;
    const tm_box box = tm_mesh_box(&node->mesh, NULL);
    const tm_vector middle = tm_mix(box.low, box.high, 0.5);
    const tm_transform start = tm_model_pose(stage->model, node, 0);
    *to_light = tm_stage_to_light(stage, tm_place(&start, middle), 0);
    for (unsigned frame = 1; frame < stage->model->frames; frame++) {
        const tm_transform pose = tm_model_pose(stage->model, node, frame);
        if (!is_same(pose.x, start.x) || !is_same(pose.y, start.y) || !is_same(pose.z, start.z) ||
            !is_same(tm_stage_to_light(stage, tm_place(&pose, middle), frame), *to_light))
            return false;
    }
    return true;
}

static bool shows_front(const tm_stage *stage, const tm_node *node, const tm_triangle *face)
{
    const tm_model *model = stage->model;
    const tm_vector normal = tm_mesh_face_normal(&node->mesh, face, NULL);
    const size_t count = TM_MIN(model->frames, SAMPLED_FRAMES);
    for (size_t i = 0; i < count; i++) {
        const unsigned frame = tm_spread_evenly(i, count, model->frames);
        const tm_transform pose = tm_model_pose(model, node, frame);
        const tm_vector corner = tm_place(&pose, node->mesh.positions[face->vertex[0]]);
        if (tm_dot(tm_turn_normal(&pose, normal), tm_stage_to_camera(stage, corner, frame)) > -0.1)
            return true;
    }
    return false;
}

tm_vector tm_stage_steady_facing(const tm_stage *stage, const tm_node *node,
                                 const tm_triangle *face, tm_vector to_light)
{
    const tm_transform pose = tm_model_pose(stage->model, node, 0);
    const tm_transform normals = {.x = tm_turn_normal(&pose, face->normal[0]),
                                  .y = tm_turn_normal(&pose, face->normal[1]),
                                  .z = tm_turn_normal(&pose, face->normal[2])};
    const bool is_back =
        stage->model->materials[face->material].two_sided && !shows_front(stage, node, face);
    return tm_scale(tm_turn_back(&normals, to_light), is_back ? -1 : 1);
}
