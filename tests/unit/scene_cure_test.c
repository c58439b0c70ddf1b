// Random scenes of boxes, whose pictures a ray caster judges.
#include "formats/scene.h"
#include "scene/mesh_builder.h"
#include "support/ray_caster.h"
#include "support/test.h"

enum { MOST_NODES = 64, FRAMES = 150, JUDGED_FRAMES = 7, KEYS = 5 };
static const double TARGET = 0.5; // percent

typedef struct {
    tm_random random;
    tm_model model;
    tm_node nodes[MOST_NODES];
    tm_material material;
} scene;

typedef void scene_maker(scene *it);

static double between(scene *it, double least, double most)
{
    return least + (most - least) * ldexp(tm_random_next(&it->random), -32);
}

static tm_node *add_node(scene *it, tm_vector place)
{
    tm_node *node = &it->nodes[it->model.node_count++];
    *node = (tm_node){.name = "thing",
                      .parent = TM_NONE,
                      .rest = {{place.x, place.y, place.z}, {0, 0, 0, 1}, {1, 1, 1}}};
    return node;
}

static double *add_keys(scene *it, tm_node *node, tm_animated_path path, size_t width)
{
    tm_node_channel *channel = &node->channels[path];
    *channel = (tm_node_channel){.count = KEYS, .width = width};
    assert_true(TM_POOL_NEW(&it->model.pool, channel->times, KEYS) &&
                TM_POOL_NEW(&it->model.pool, channel->values, KEYS * width));
    for (int key = 0; key < KEYS; key++)
        channel->times[key] = (double)key * it->model.frames / (KEYS - 1) / TM_MODEL_FRAME_RATE;
    return channel->values;
}

// Once round the upright axis.
static void spin(scene *it, tm_node *node)
{
    double *turns = add_keys(it, node, TM_ROTATION, 4);
    const double start = between(it, 0, M_PI);
    for (int key = 0; key < KEYS; key++) {
        turns[4 * key + 1] = sin(start + key * M_PI / (KEYS - 1));
        turns[4 * key + 3] = cos(start + key * M_PI / (KEYS - 1));
    }
}

static void tilt(scene *it, tm_node *node)
{
    for (int i = 0; i < 4; i++)
        node->rest[TM_ROTATION][i] = between(it, -1, 1);
}

// Each side has `cells` by `cells` squares. A box with a negative size is seen from inside, and
// the one shape key leans it over.
static tm_node *add_box(scene *it, tm_vector place, tm_vector half, int cells, bool can_lean)
{
    static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    tm_node *node = add_node(it, place);
    node->mesh.shape_count = can_lean;
    tm_error error;
    tm_mesh_builder builder = {.model = &it->model, .mesh = &node->mesh};
    const int count = 12 * cells * cells;
    assert_ok(tm_mesh_begin(&builder, (size_t)count, &error), &error);
    for (int i = 0; i < count; i++) {
        const int axis = i / 2 % 3, sign = i / 6 % 2 * 2 - 1, cell = i / 12;
        tm_corner triangle[3] = {0};
        for (int j = 0; j < 3; j++) {
            const int *corner = corners[i % 2 * 3 + j], row = cell / cells;
            double at[3];
            at[axis] = sign;
            at[(axis + 1) % 3] = sign * (2.0 * (cell % cells + corner[0]) - cells) / cells;
            at[(axis + 2) % 3] = (2.0 * (row + corner[1]) - cells) / cells;
            triangle[j].places[0] = tm_multiply((tm_vector){at[0], at[1], at[2]}, half);
            triangle[j].places[1].x = can_lean ? triangle[j].places[0].y / 2 : 0;
        }
        assert_ok(tm_mesh_add(&builder, triangle, 0, &error), &error);
    }
    assert_ok(tm_mesh_finish(&builder, &error), &error);
    return node;
}

static tm_vector random_size(scene *it, double least, double most)
{
    tm_vector size;
    size.x = between(it, least, most);
    size.y = between(it, least, most);
    size.z = between(it, least, most);
    return size;
}

// The camera circles the middle, and looks down a little.
static ray_verdict judge(scene_maker *make, uint64_t seed, ray_options options)
{
    static scene it;
    it = (scene){.random = {seed}};
    it.model = (tm_model){it.nodes, &it.material, .material_count = 1, .frames = FRAMES};
    spin(&it, add_node(&it, (tm_vector){0}));
    tm_node *eye = add_node(&it, (tm_vector){0, 3, 9});
    eye->parent = 0;
    eye->half_width = between(&it, 0.5, 0.9);
    eye->rest[TM_ROTATION][0] = -0.16;
    make(&it);
    options.frames = JUDGED_FRAMES;
    const ray_verdict verdict = ray_judge(&it.model, options);
    tm_model_free(&it.model);
    return verdict;
}

static uint64_t seeds(void)
{
    return test_is_full() ? 12 : 2;
}

// Signs on both sides of a wall, and spinning crates, on a floor that reaches under the camera.
static void make_yard(scene *it)
{
    add_box(it, (tm_vector){0, -1.1, 0}, (tm_vector){20, 0.1, 20}, 1, false);
    add_box(it, (tm_vector){0, 0.5, 0}, (tm_vector){5, 1.5, 0.05}, 1, false);
    for (int i = 0; i < 8; i++) {
        const double x = i - 3.5, side = i % 2 * 2 - 1;
        add_box(it, (tm_vector){x, between(it, 0, 1.4), 0.1 * side}, (tm_vector){0.4, 0.4, 0.02}, 1,
                false);
        const tm_vector half = random_size(it, 0.2, 0.6);
        spin(it, add_box(it, (tm_vector){x, half.y - 1, between(it, 1, 4) * side}, half, 1, false));
    }
}

// 3072 triangles close beside one end of a long wall.
static void make_carving(scene *it)
{
    add_box(it, (tm_vector){0}, (tm_vector){6, 3, 0.05}, 1, false);
    add_box(it, (tm_vector){3, 0, 1.1}, (tm_vector){1, 1, 1}, 16, false);
}

// Beams that pass through each other, and through the walls of a closed room.
static void make_room(scene *it)
{
    add_box(it, (tm_vector){0, 2.5, 0}, (tm_vector){-11, -3, -11}, 3, false);
    for (int i = 0; i < 6; i++) {
        tm_vector half = random_size(it, 0.2, 0.9);
        half.x *= 5;
        tm_node *beam = add_box(it, tm_scale(tm_random_in_ball(&it->random), 3), half, 1, i % 2);
        beam->mesh.rest_weights[0] = between(it, -1, 1);
        tilt(it, beam);
    }
}

// Boxes that turn through each other, which no cut cures for long.
static void make_mill(scene *it)
{
    it->model.frames = JUDGED_FRAMES;
    for (int i = 0; i < 4; i++) {
        const tm_vector half = random_size(it, 0.5, 2);
        tm_node *box = add_box(it, tm_scale(tm_random_in_ball(&it->random), 3), half, 1, false);
        if (i % 2)
            spin(it, box);
        else
            tilt(it, box);
    }
}

static void make_layers(scene *it)
{
    static cJSON behind = {.type = cJSON_Number, .valuedouble = -1, .string = "tm_layer"},
                 properties = {.type = cJSON_Object, .child = &behind};
    make_yard(it);
    it->nodes[3].properties = &properties; // the wall
}

// 8064 triangles in a heap.
static void make_crowd(scene *it)
{
    it->model.frames = 1;
    for (int i = 0; i < 42; i++) {
        const tm_vector half = random_size(it, 0.3, 3);
        tilt(it, add_box(it, tm_scale(tm_random_in_ball(&it->random), 2), half, 4, false));
    }
}

TEST(rules_alone_cure_faces_that_do_not_cross)
{
    for (uint64_t seed = 0; seed < seeds(); seed++) {
        assert_true(ray_percent(judge(make_yard, seed, (ray_options){.cure = TM_CURE_NONE})) > 2);
        const ray_verdict cured = judge(make_yard, seed, (ray_options){0});
        assert_true(ray_percent(cured) < TARGET / 10);
        assert_int_equal(cured.export.added_triangles, 0);
    }
}

TEST(one_large_face_moves_rather_than_many_small_ones)
{
    const ray_verdict cured = judge(make_carving, 50, (ray_options){0});
    assert_true(ray_percent(cured) < TARGET / 10);
    assert_in_range(cured.export.order_bytes, 1, 1000);
}

TEST(faces_that_cross_are_split_without_cracks)
{
    for (uint64_t seed = 100; seed < 100 + seeds(); seed++) {
        assert_true(ray_percent(judge(make_room, seed, (ray_options){.cure = TM_CURE_ORDER})) >
                    TARGET);
        const ray_verdict cured = judge(make_room, seed, (ray_options){0});
        assert_true(ray_percent(cured) < TARGET);
        assert_int_equal(cured.drawn, JUDGED_FRAMES * TM_SCENE_PIXELS);
    }
}

// The rays forgive a pixel on an edge, so they find a few less.
TEST(the_report_agrees_with_the_rays)
{
    for (uint64_t seed = 200; seed < 200 + seeds(); seed++)
        for (tm_cure cure = TM_CURE_FULL; cure <= TM_CURE_NONE; cure++) {
            const ray_verdict rays = judge(make_mill, seed, (ray_options){.cure = cure});
            const tm_wrong_pixels own = rays.export.wrong_pixels;
            assert_int_equal(own.frames, JUDGED_FRAMES);
            assert_in_range(own.drawn, rays.drawn - rays.drawn / 200,
                            rays.drawn + rays.drawn / 200);
            assert_in_range(own.wrong, rays.wrong - rays.wrong / 20,
                            rays.wrong + rays.wrong / 8 + rays.drawn / 1000);
        }
}

TEST(layers_win_over_depth)
{
    assert_true(ray_percent(judge(make_layers, 300, (ray_options){0})) < TARGET / 10);
    assert_true(ray_percent(judge(make_layers, 300, (ray_options){.ignores_layers = true})) > 2);
}

TEST(splitting_stops_at_the_limit)
{
    const ray_verdict cured = judge(make_crowd, 400, (ray_options){0});
    assert_in_range(8064 + cured.export.added_triangles, 8150, TM_MODEL_MAX_TRIANGLES);
    assert_int_equal(cured.holes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_alone_cure_faces_that_do_not_cross),
        cmocka_unit_test(one_large_face_moves_rather_than_many_small_ones),
        cmocka_unit_test(faces_that_cross_are_split_without_cracks),
        cmocka_unit_test(the_report_agrees_with_the_rays),
        cmocka_unit_test(layers_win_over_depth),
        cmocka_unit_test(splitting_stops_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
