// The tree of nodes in a glTF file's active scene.
#include "scene/gltf.h"

static void read_camera(tm_node *node, const cJSON *camera)
{
    const cJSON *lens = tm_json_member(camera, "perspective");
    if (!lens) {
        const cJSON *width = tm_json_member(tm_json_member(camera, "orthographic"), "xmag");
        node->half_width = fmax(fabs(tm_gltf_number_or(width, 1)), 1e-9);
        node->is_orthographic = true;
        return;
    }
    const double angle = tm_clamp(tm_gltf_number_or(tm_json_member(lens, "yfov"), 1), 0.001, 3.1);
    node->half_width = tan(angle / 2) *
                       fmax(tm_gltf_number_or(tm_json_member(lens, "aspectRatio"), 16.0 / 9), 0.01);
    node->nearest = tm_gltf_number_or(tm_json_member(lens, "znear"), 0);
}

static void read_light(const tm_model *model, tm_node *node, const cJSON *source)
{
    const cJSON *light = tm_gltf_pick(
        tm_json_member(tm_gltf_extension(model->json, "KHR_lights_punctual"), "lights"),
        tm_json_member(tm_gltf_extension(source, "KHR_lights_punctual"), "light"));
    node->is_sun = tm_gltf_says(tm_json_member(light, "type"), "directional");
    node->is_lamp = light && !node->is_sun;
    node->light_color = tm_gltf_vector(light, "color", 1);
}

static void read_pose(tm_node *node, const cJSON *source)
{
    tm_vector *const columns[] = {&node->matrix.x, &node->matrix.y, &node->matrix.z,
                                  &node->matrix.origin};
    node->has_matrix = tm_json_member(source, "matrix");
    for (int i = 0; i < 4; i++) {
        *columns[i] = (tm_vector){tm_gltf_element(source, "matrix", 4 * i, i == 0),
                                  tm_gltf_element(source, "matrix", 4 * i + 1, i == 1),
                                  tm_gltf_element(source, "matrix", 4 * i + 2, i == 2)};
        node->rest[TM_TRANSLATION][i] = tm_gltf_element(source, "translation", i, 0);
        node->rest[TM_ROTATION][i] = tm_gltf_element(source, "rotation", i, i == 3);
        node->rest[TM_SCALING][i] = tm_gltf_element(source, "scale", i, 1);
    }
}

static bool read_node(tm_gltf *gltf, const cJSON *source, size_t number, tm_node *node,
                      tm_error *error)
{
    tm_model *model = gltf->model;
    node->name = tm_gltf_text_or(tm_json_member(source, "name"),
                                 tm_pool_keep(&model->pool, tm_format("%zu", number)));
    if (!node->name)
        return TM_FAIL_MEMORY(error);
    node->properties = tm_json_member(source, "extras");
    read_pose(node, source);
    read_light(model, node, source);
    const cJSON *camera =
        tm_gltf_pick(tm_json_member(model->json, "cameras"), tm_json_member(source, "camera"));
    if (camera)
        read_camera(node, camera);
    return true;
}

// Adds the nodes that the list names, each before its children, and notes their JSON.
static bool add_nodes(tm_gltf *gltf, const cJSON *list, int parent, size_t depth,
                      const cJSON **sources, tm_error *error)
{
    tm_model *model = gltf->model;
    const cJSON *item;
    cJSON_ArrayForEach(item, list)
    {
        const cJSON *source = tm_gltf_pick(tm_json_member(model->json, "nodes"), item);
        if (!cJSON_IsObject(source))
            return TM_GLTF_DAMAGED(error, "it has no node %g", cJSON_GetNumberValue(item));
        const size_t number = (size_t)item->valuedouble, index = model->node_count;
        if (gltf->nodes[number])
            return TM_GLTF_DAMAGED(error, "node %zu has two parents", number);
        if (depth > TM_MODEL_MAX_DEPTH)
            return TM_FAIL(error, "has over %d levels of hierarchy; simplify the scene",
                           TM_MODEL_MAX_DEPTH);
        tm_node *node = gltf->nodes[number] = &model->nodes[model->node_count++];
        node->parent = parent;
        sources[index] = source;
        if (!read_node(gltf, source, number, node, error) ||
            !add_nodes(gltf, tm_json_member(source, "children"), (int)index, depth + 1, sources,
                       error))
            return false;
    }
    return true;
}

static bool lacks_joints(const tm_gltf *gltf, const cJSON *const *sources)
{
    const cJSON *joint, *skins = tm_json_member(gltf->model->json, "skins");
    for (size_t i = 0; i < gltf->model->node_count; i++) {
        const cJSON *skin = tm_gltf_pick(skins, tm_json_member(sources[i], "skin"));
        cJSON_ArrayForEach(joint, tm_json_member(skin, "joints"))
        {
            if (!tm_gltf_node(gltf, joint))
                return true;
        }
    }
    return false;
}

// Some files leave their skeletons out of the scene. The other trees are then added, as bare poses.
static bool add_loose_joints(tm_gltf *gltf, const cJSON **sources, tm_error *error)
{
    tm_model *model = gltf->model;
    const cJSON *node, *child, *nodes = tm_json_member(model->json, "nodes");
    bool is_child[TM_MODEL_MAX_NODES] = {0};
    if (!lacks_joints(gltf, sources))
        return true;
    cJSON_ArrayForEach(node, nodes)
    {
        cJSON_ArrayForEach(child, tm_json_member(node, "children"))
        {
            if (tm_gltf_pick(nodes, child))
                is_child[(size_t)child->valuedouble] = true;
        }
    }
    const size_t shown = model->node_count;
    for (int i = 0; i < cJSON_GetArraySize(nodes); i++) {
        cJSON root = {.type = cJSON_Number, .valuedouble = i};
        if (!gltf->nodes[i] && !is_child[i] &&
            !add_nodes(gltf, &(cJSON){.child = &root}, TM_NONE, 0, sources, error))
            return false;
    }
    for (size_t i = shown; i < model->node_count; i++) {
        tm_node_strip(&model->nodes[i]);
        sources[i] = NULL;
    }
    return true;
}

static bool read_meshes(tm_gltf *gltf, const cJSON *const *sources, tm_error *error)
{
    tm_model *model = gltf->model;
    size_t triangles = 0;
    for (size_t i = 0; i < model->node_count; i++)
        if (!tm_gltf_count_triangles(gltf, sources[i], &triangles, error))
            return false;
    if (!tm_model_check_limit(triangles, TM_MODEL_MAX_TRIANGLES, "triangles", error))
        return false;
    for (size_t i = 0; i < model->node_count; i++)
        if (!tm_gltf_mesh(gltf, sources[i], &model->nodes[i].mesh, error))
            return TM_FAIL_AT(error, "object \"%s\"", model->nodes[i].name);
    return true;
}

bool tm_gltf_read(tm_bytes file, tm_model *model, tm_error *error)
{
    tm_gltf gltf = {.model = model};
    if (!tm_gltf_open(&gltf, file, error))
        return false;
    const cJSON *scenes = tm_json_member(model->json, "scenes");
    const cJSON *active = tm_json_member(model->json, "scene");
    const cJSON *scene = active ? tm_gltf_pick(scenes, active) : cJSON_GetArrayItem(scenes, 0);
    if (!scene)
        return TM_GLTF_DAMAGED(error, "it has no %s", active ? "such active scene" : "scene");
    if (cJSON_GetArraySize(scenes) > 1)
        TM_MODEL_NOTE(model, "scenes other than the active one");
    model->properties = tm_json_member(scene, "extras");

    const int nodes = cJSON_GetArraySize(tm_json_member(model->json, "nodes"));
    if (nodes > TM_MODEL_MAX_NODES)
        return TM_FAIL(error, "has %d nodes, and the limit is %d; join some objects", nodes,
                       TM_MODEL_MAX_NODES);
    // The last material is for the meshes that name none.
    model->material_count =
        (size_t)cJSON_GetArraySize(tm_json_member(model->json, "materials")) + 1;
    if (!tm_model_check_limit(model->material_count - 1, TM_MODEL_MAX_MATERIALS, "materials",
                              error))
        return false;
    if (!TM_POOL_NEW(&model->pool, model->nodes, (size_t)nodes) ||
        !TM_POOL_NEW(&model->pool, model->materials, model->material_count))
        return TM_FAIL_MEMORY(error);
    const cJSON *sources[TM_MODEL_MAX_NODES] = {0};
    return add_nodes(&gltf, tm_json_member(scene, "nodes"), TM_NONE, 0, sources, error) &&
           add_loose_joints(&gltf, sources, error) && read_meshes(&gltf, sources, error) &&
           tm_gltf_animations(&gltf, error);
}
