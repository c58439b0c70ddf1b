#include "scene/gltf.h"
#include "scene/mesh_builder.h"

#include <stdio.h>

enum { TRIANGLES = 4, STRIP, FAN };

typedef struct {
    double mode;
    size_t triangle_count;
    tm_accessor indices, positions, normals, uvs, colors, shapes[TM_MODEL_MAX_SHAPES];
    tm_gltf_influences influences;
    size_t shape_count;
    unsigned material;
} primitive;

static bool find_primitives(const tm_gltf *gltf, const cJSON *node, const cJSON **mesh,
                            const cJSON **list, tm_error *error)
{
    *mesh = *list = NULL;
    if (!tm_json_member(node, "mesh"))
        return true;
    if (!tm_gltf_item(gltf, node, "mesh", "meshes", mesh, error))
        return false;
    *list = tm_json_member(*mesh, "primitives");
    return cJSON_IsArray(*list) || TM_GLTF_DAMAGED(error, "a mesh has no list of %s", "primitives");
}

static bool read_outline(const tm_gltf *gltf, const cJSON *source, primitive *it, tm_error *error)
{
    *it = (primitive){.mode = tm_gltf_number_or(tm_json_member(source, "mode"), TRIANGLES)};
    if (!tm_gltf_accessor(gltf, source, "indices", 1, &it->indices, error) ||
        !tm_gltf_accessor(gltf, tm_json_member(source, "attributes"), "POSITION", 3, &it->positions,
                          error))
        return false;
    const size_t corners = it->indices.count ? it->indices.count : it->positions.count;
    if (it->positions.count && corners >= 3 && it->mode >= TRIANGLES)
        it->triangle_count = it->mode == TRIANGLES ? corners / 3 : corners - 2;
    return true;
}

bool tm_gltf_count_triangles(const tm_gltf *gltf, const cJSON *node, size_t *count, tm_error *error)
{
    const cJSON *mesh, *list, *source;
    if (!find_primitives(gltf, node, &mesh, &list, error))
        return false;
    cJSON_ArrayForEach(source, list)
    {
        primitive it;
        if (!read_outline(gltf, source, &it, error))
            return false;
        *count = TM_MIN(*count + it.triangle_count, (size_t)INT32_MAX);
    }
    return true;
}

// Colours may have alpha or not. Some programs forget to call their whole numbers normalised.
static bool find_colors(const tm_gltf *gltf, const cJSON *attributes, tm_accessor *colors,
                        tm_error *error)
{
    const cJSON *source = tm_gltf_pick(tm_json_member(gltf->model->json, "accessors"),
                                       tm_json_member(attributes, "COLOR_0"));
    const unsigned width = tm_gltf_says(tm_json_member(source, "type"), "VEC4") ? 4 : 3;
    if (!tm_gltf_accessor(gltf, attributes, "COLOR_0", width, colors, error))
        return false;
    colors->is_normalised = true;
    return true;
}

static bool read_details(tm_gltf *gltf, const cJSON *source, primitive *it, tm_error *error)
{
    const cJSON *attributes = tm_json_member(source, "attributes"), *target;
    const cJSON *targets = tm_json_member(source, "targets");
    if (cJSON_GetArraySize(targets) > TM_MODEL_MAX_SHAPES)
        return TM_FAIL(error, "has %d shape keys, and the limit is %d; remove some",
                       cJSON_GetArraySize(targets), TM_MODEL_MAX_SHAPES);
    cJSON_ArrayForEach(target, targets)
    {
        if (!tm_gltf_accessor(gltf, target, "POSITION", 3, &it->shapes[it->shape_count++], error))
            return false;
    }
    if (!tm_gltf_material(gltf, source, &it->material, error))
        return false;
    const tm_material *material = &gltf->model->materials[it->material];
    char uv_key[32];
    snprintf(uv_key, sizeof uv_key, "TEXCOORD_%u", material->uv_set);
    if (material->texture && !tm_json_member(attributes, uv_key))
        TM_MODEL_NOTE(gltf->model, "the texture of \"%s\" on a mesh without UVs", material->name);
    return tm_gltf_accessor(gltf, attributes, "NORMAL", 3, &it->normals, error) &&
           tm_gltf_accessor(gltf, attributes, uv_key, 2, &it->uvs, error) &&
           find_colors(gltf, attributes, &it->colors, error) &&
           tm_gltf_find_influences(gltf, attributes, &it->influences, error);
}

static tm_vector vector_at(const tm_accessor *accessor, size_t vertex)
{
    double values[3] = {0};
    tm_accessor_read(accessor, vertex, values);
    return (tm_vector){values[0], values[1], values[2]};
}

// A strip's odd triangles turn the other way, and a fan's all begin with its first corner.
static size_t place_in_list(double mode, size_t triangle, size_t corner)
{
    if (mode == TRIANGLES)
        return 3 * triangle + corner;
    if (mode == STRIP)
        return triangle + (triangle % 2 && corner < 2 ? 1 - corner : corner);
    return corner ? triangle + corner : 0;
}

static bool read_corner(const primitive *it, const tm_mesh_builder *builder, size_t place,
                        tm_corner *corner, tm_error *error)
{
    const double number = it->indices.count ? vector_at(&it->indices, place).x : (double)place;
    if (!(number >= 0 && number < (double)it->positions.count))
        return TM_GLTF_DAMAGED(error, "a triangle names vertex %g of %zu", number,
                               it->positions.count);
    const size_t vertex = (size_t)number;
    const tm_material *material = &builder->model->materials[it->material];
    double color[4] = {1, 1, 1, 1};
    if (vertex < it->colors.count)
        tm_accessor_read(&it->colors, vertex, color);
    *corner = (tm_corner){.places = {vector_at(&it->positions, vertex)},
                          .normal = vector_at(&it->normals, vertex),
                          .color = {color[0], color[1], color[2]},
                          .opacity = color[3]};
    for (size_t i = 0; i < it->shape_count; i++)
        corner->places[i + 1] = vector_at(&it->shapes[i], vertex);
    if (it->uvs.count) {
        const tm_vector uv = tm_place(&material->uv_transform, vector_at(&it->uvs, vertex));
        corner->uv = (tm_uv){uv.x, uv.y};
    }
    const size_t joints = builder->mesh->joint_count;
    return !joints || tm_gltf_binding(&it->influences, vertex, joints, &corner->binding, error);
}

static bool add_primitive(tm_gltf *gltf, const cJSON *source, tm_mesh_builder *builder,
                          tm_error *error)
{
    primitive it;
    if (!read_outline(gltf, source, &it, error))
        return false;
    if (it.mode < TRIANGLES)
        TM_MODEL_NOTE(gltf->model, "points and lines");
    if (!it.triangle_count)
        return true;
    if (!read_details(gltf, source, &it, error))
        return false;
    builder->mesh->shape_count = TM_MAX(builder->mesh->shape_count, it.shape_count);
    for (size_t triangle = 0; triangle < it.triangle_count; triangle++) {
        tm_corner corners[3];
        for (size_t i = 0; i < 3; i++)
            if (!read_corner(&it, builder, place_in_list(it.mode, triangle, i), &corners[i], error))
                return false;
        if (!tm_mesh_add(builder, corners, it.material, error))
            return false;
    }
    return true;
}

bool tm_gltf_mesh(tm_gltf *gltf, const cJSON *node, tm_mesh *mesh, tm_error *error)
{
    const cJSON *source, *list, *item;
    size_t triangles = 0;
    tm_mesh_builder builder = {.model = gltf->model, .mesh = mesh};
    if (!find_primitives(gltf, node, &source, &list, error) ||
        !tm_gltf_count_triangles(gltf, node, &triangles, error) ||
        !tm_mesh_begin(&builder, triangles, error))
        return false;
    bool has_joints = false;
    cJSON_ArrayForEach(item, list)
    {
        has_joints |= tm_json_member(tm_json_member(item, "attributes"), "JOINTS_0") != NULL;
    }
    if (has_joints && !tm_gltf_skin(gltf, node, mesh, error))
        return false;
    cJSON_ArrayForEach(item, list)
    {
        if (!add_primitive(gltf, item, &builder, error))
            return false;
    }
    for (int i = 0; i < TM_MODEL_MAX_SHAPES; i++)
        mesh->rest_weights[i] =
            tm_gltf_element(node, "weights", i, tm_gltf_element(source, "weights", i, 0));
    return tm_mesh_finish(&builder, error);
}
