// A skin's joints, and how much each of them moves a vertex.
#include "scene/gltf.h"

#include <stdio.h>

enum { SET = 4 };

static tm_transform matrix_at(const tm_accessor *matrices, size_t index)
{
    double m[TM_GLTF_MATRIX];
    tm_accessor_read(matrices, index, m);
    return (tm_transform){
        {m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]}};
}

bool tm_gltf_skin(tm_gltf *gltf, const cJSON *node, tm_mesh *mesh, tm_error *error)
{
    const cJSON *skin, *item;
    tm_accessor matrices;
    if (!tm_json_member(node, "skin"))
        return true;
    if (!tm_gltf_item(gltf, node, "skin", "skins", &skin, error) ||
        !tm_gltf_accessor(gltf, skin, "inverseBindMatrices", TM_GLTF_MATRIX, &matrices, error))
        return false;
    const cJSON *joints = tm_json_member(skin, "joints");
    const size_t count = (size_t)cJSON_GetArraySize(joints);
    if (!count || count > TM_MODEL_MAX_NODES)
        return TM_GLTF_DAMAGED(error, "a skin has %zu joints", count);
    if (matrices.count && matrices.count < count)
        return TM_GLTF_DAMAGED(error, "a skin has %zu joints and %zu matrices", count,
                               matrices.count);
    if (!TM_POOL_NEW(&gltf->model->pool, mesh->joints, count))
        return TM_FAIL_MEMORY(error);
    cJSON_ArrayForEach(item, joints)
    {
        const tm_node *joint = tm_gltf_node(gltf, item);
        if (!joint)
            return TM_GLTF_DAMAGED(error, "joint %zu of a skin is no node", mesh->joint_count);
        const tm_transform matrix =
            matrices.count ? matrix_at(&matrices, mesh->joint_count) : TM_IDENTITY;
        if (!isfinite(tm_longest_unit(&matrix) + tm_length(matrix.origin)))
            return TM_FAIL(error, "has a joint that is infinite or not a number; repair it");
        mesh->joints[mesh->joint_count++] =
            (tm_joint){(size_t)(joint - gltf->model->nodes), matrix};
    }
    return true;
}

bool tm_gltf_find_influences(tm_gltf *gltf, const cJSON *attributes, tm_gltf_influences *found,
                             tm_error *error)
{
    for (found->count = 0;; found->count++) {
        char joints[32], weights[32];
        snprintf(joints, sizeof joints, "JOINTS_%zu", found->count);
        snprintf(weights, sizeof weights, "WEIGHTS_%zu", found->count);
        if (!tm_json_member(attributes, joints))
            return true;
        if (found->count == TM_COUNT(found->joints)) {
            TM_MODEL_NOTE(gltf->model, "a vertex's joints after the first %d",
                          TM_MODEL_MAX_INFLUENCES);
            return true;
        }
        if (!tm_gltf_accessor(gltf, attributes, joints, SET, &found->joints[found->count], error) ||
            !tm_gltf_accessor(gltf, attributes, weights, SET, &found->weights[found->count], error))
            return false;
    }
}

// A vertex that has no weights follows the first joint.
bool tm_gltf_binding(const tm_gltf_influences *influences, size_t vertex, size_t joint_count,
                     tm_binding *binding, tm_error *error)
{
    double joints[TM_MODEL_MAX_INFLUENCES] = {0}, weights[TM_MODEL_MAX_INFLUENCES] = {0}, sum = 0;
    for (size_t set = 0; set < influences->count; set++) {
        tm_accessor_read(&influences->joints[set], vertex, &joints[SET * set]);
        tm_accessor_read(&influences->weights[set], vertex, &weights[SET * set]);
    }
    for (size_t i = 0; i < TM_MODEL_MAX_INFLUENCES; i++)
        sum += weights[i] < 0 ? 0 : weights[i];
    if (!isfinite(sum))
        return TM_FAIL(error, "has a weight that is infinite or not a number; repair it");
    *binding = (tm_binding){.weights = {1}};
    for (size_t i = 0, used = 0; i < TM_MODEL_MAX_INFLUENCES; i++) {
        if (weights[i] <= sum * 1e-9)
            continue;
        if (!(joints[i] >= 0 && joints[i] < (double)joint_count))
            return TM_GLTF_DAMAGED(error, "a vertex names joint %g of %zu", joints[i], joint_count);
        binding->joints[used] = (uint16_t)joints[i];
        binding->weights[used++] = (float)(weights[i] / sum);
    }
    return true;
}
