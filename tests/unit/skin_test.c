// Random skins, as the exporter bakes them, against their joints.
#include "scene/bends.h"
#include "scene/export.h"
#include "scene/skin_take.h"
#include "support/test.h"

#include <string.h>

enum { JOINTS = 8, TRIANGLES = 30, VERTICES = 3 * TRIANGLES, KEYS = 9, FRAMES = 160 };

static void add_keys(tm_model *model, tm_node_channel *channel, size_t width)
{
    *channel = (tm_node_channel){.count = KEYS, .width = width};
    assert_true(TM_POOL_NEW(&model->pool, channel->times, KEYS) &&
                TM_POOL_NEW(&model->pool, channel->values, KEYS * width));
    for (int key = 0; key < KEYS; key++)
        channel->times[key] = tm_model_time(model, (double)key * FRAMES / (KEYS - 1));
}

// A chain along y. The first joint tumbles and travels, and the others swing so far.
static void make_joints(tm_model *model, tm_mesh *mesh, tm_random *random, double swing)
{
    assert_non_null(TM_POOL_NEW(&model->pool, mesh->joints, JOINTS));
    for (int i = 0; i < JOINTS; i++) {
        tm_node *node = &model->nodes[i];
        *node = (tm_node){"joint", i - 1, .rest = {{0, 1, 0}, {0}, {1, 1, 1}}};
        mesh->joints[i] = (tm_joint){(size_t)i, TM_IDENTITY};
        mesh->joints[i].inverse_bind.origin.y = -1 - i;
        add_keys(model, &node->channels[TM_ROTATION], 4);
        for (size_t key = 0; key < KEYS; key++) {
            const tm_vector axis = tm_scale(tm_random_in_ball(random), i ? swing : 3);
            memcpy(node->channels[TM_ROTATION].values + 4 * key,
                   (double[]){axis.x, axis.y, axis.z, 1}, 4 * sizeof(double));
        }
    }
    add_keys(model, &model->nodes[0].channels[TM_TRANSLATION], 3);
    for (size_t key = 0; key < KEYS; key++)
        model->nodes[0].channels[TM_TRANSLATION].values[3 * key] = 5 * (double)key;
}

// Each triangle is rigid, and follows one joint or two.
static tm_model make_model(tm_random *random, double swing)
{
    tm_model model = {.node_count = JOINTS + 1,
                      .material_count = 1,
                      .triangle_count = TRIANGLES,
                      .vertex_count = VERTICES,
                      .frames = FRAMES};
    tm_mesh mesh = {VERTICES, TRIANGLES, .joint_count = JOINTS};
    assert_true(TM_POOL_NEW(&model.pool, model.nodes, model.node_count) &&
                TM_POOL_NEW(&model.pool, model.materials, 1) &&
                TM_POOL_NEW(&model.pool, mesh.positions, VERTICES) &&
                TM_POOL_NEW(&model.pool, mesh.bindings, VERTICES) &&
                TM_POOL_NEW(&model.pool, mesh.triangles, TRIANGLES));
    model.materials[0] = (tm_material){"skin", {1, 1, 1}, .opacity = 1};
    make_joints(&model, &mesh, random, swing);
    for (unsigned i = 0; i < VERTICES; i++) {
        const uint16_t joint = (uint16_t)(i / 3 % JOINTS);
        mesh.positions[i] = tm_add(tm_random_in_ball(random), (tm_vector){0, joint + 1, 0});
        mesh.bindings[i] = joint && i / 3 >= JOINTS
                               ? (tm_binding){{joint, joint - 1}, {0.75F, 0.25F}}
                               : (tm_binding){{joint}, {1}};
        mesh.triangles[i / 3].vertex[i % 3] = i;
        mesh.triangles[i / 3].normal[i % 3].z = 1;
        mesh.triangles[i / 3].neighbor[i % 3] = TM_NONE;
    }
    model.nodes[JOINTS] = (tm_node){"skin", TM_NONE, .mesh = mesh};
    return model;
}

static const tm_node *only_one_shown(const tm_model *model, unsigned frame)
{
    const tm_node *shown = NULL;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
        const tm_transform pose = tm_model_pose(model, node, frame);
        if (node->mesh.triangle_count && tm_longest_unit(&pose) > 0) {
            assert_null(shown);
            shown = node;
        }
    }
    assert_non_null(shown);
    return shown;
}

// The mean distance between the true unit normals and those that the engine would light.
static double normal_error(tm_model *model, const tm_node *node, unsigned frame,
                           const tm_vector *truth)
{
    const tm_transform pose = tm_model_pose(model, node, frame);
    const tm_mesh exact = {.positions = (tm_vector *)truth};
    double weights[TM_MODEL_MAX_SHAPES], sum = 0;
    tm_model_weights(model, node, frame, weights);
    const tm_vector *bend = tm_find_bends(model, node, &node->mesh);
    for (const tm_triangle *face = node->mesh.triangles; face < node->mesh.triangles + TRIANGLES;
         face++) {
        tm_vector normal = tm_mesh_face_normal(&node->mesh, face, NULL);
        for (size_t i = 0; i < node->mesh.shape_count; i++)
            normal = tm_add(normal, tm_scale(*bend++, weights[i]));
        sum +=
            tm_length(tm_subtract(tm_turn(&pose, normal), tm_mesh_face_normal(&exact, face, NULL)));
    }
    return sum / TRIANGLES;
}

// Returns the number of objects that take turns.
static unsigned check_baking(tm_random *random, double swing, size_t *shapes)
{
    static tm_vector truth[FRAMES][VERTICES];
    tm_model model = make_model(random, swing);
    for (unsigned frame = 0; frame < FRAMES; frame++)
        tm_model_place_vertices(&model, &model.nodes[JOINTS], frame, truth[frame]);
    tm_export result;
    tm_error error;
    const tm_export_options options = {.plain_edges = true, .cure = TM_CURE_NONE};
    assert_true(tm_scene_export(&model, options, &result, &error));
    for (unsigned frame = 0; frame < FRAMES; frame++) {
        const tm_node *node = only_one_shown(&model, frame);
        const double size = tm_length(tm_subtract(node->take.box.high, node->take.box.low));
        tm_vector points[VERTICES];
        tm_model_place_vertices(&model, node, frame, points);
        assert_true(size < 3 * JOINTS);
        for (size_t i = 0; i < VERTICES; i++)
            assert_true(tm_length(tm_subtract(points[i], truth[frame][i])) <=
                        TM_SKIN_TOLERANCE * size);
        if (frame % 16 == 0)
            assert_true(normal_error(&model, node, frame, truth[frame]) < 0.06);
        *shapes = node->mesh.shape_count;
    }
    tm_buffer_free(&result.data);
    tm_model_free(&model);
    return result.objects;
}

TEST(a_rigid_skin_needs_no_shapes)
{
    tm_random random = {1};
    size_t shapes;
    assert_int_equal(check_baking(&random, 0, &shapes), 1);
    assert_int_equal(shapes, 0);
}

TEST(wild_skins_stay_within_the_tolerance)
{
    tm_random random = {2};
    size_t shapes;
    assert_int_equal(check_baking(&random, 0.05, &shapes), 1);
    check_baking(&random, 0.3, &shapes);
    assert_in_range(check_baking(&random, 1, &shapes), 2, KEYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rigid_skin_needs_no_shapes),
        cmocka_unit_test(wild_skins_stay_within_the_tolerance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
