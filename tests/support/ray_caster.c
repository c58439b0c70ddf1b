#include "support/ray_caster.h"

#include "scene/player.h"
#include "scene/stage.h"
#include "support/test.h"

enum { STEP = 85, COLORS = 64, BACKGROUND = 0, RAYS_ASIDE = 8 };
static const double FOCUS = TM_SCENE_WIDTH / 2.0, SLACK = 1 / 8.0, TIE = 2e-5;

// As the camera sees it, scaled so that the ray through a pixel is its place on the screen and 1.
typedef struct {
    tm_vector corners[3];
    tm_box on_screen;
    int layer, color;
    double facing; // the sign of the side that shows, or 0 for both
} target;

typedef struct {
    target *targets, *end;
    double nearest, width; // of the world
} view;

static void repaint(tm_model *model)
{
    tm_material *paints;
    assert_non_null(TM_POOL_NEW(&model->pool, paints, 2 * COLORS));
    for (int i = 0; i < 2 * COLORS; i++) {
        const tm_rgba color = {(uint8_t)(i % 4 * STEP), (uint8_t)(i / 4 % 4 * STEP),
                               (uint8_t)(i / 16 % 4 * STEP), TM_OPAQUE};
        paints[i] = (tm_material){.name = "paint",
                                  .color = tm_light_from_color(color),
                                  .opacity = 1,
                                  .unlit = true,
                                  .two_sided = i >= COLORS};
    }
    unsigned count = 0;
    for (tm_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
        const tm_triangle *old = node->mesh.triangles; // which other nodes may share
        assert_non_null(TM_POOL_NEW(&model->pool, node->mesh.triangles, node->mesh.triangle_count));
        for (size_t i = 0; i < node->mesh.triangle_count; i++) {
            tm_triangle *triangle = &node->mesh.triangles[i];
            *triangle = old[i];
            triangle->color[0] = triangle->color[1] = triangle->color[2] = (tm_vector){1, 1, 1};
            triangle->opacity = 1;
            triangle->material =
                1 + count++ % (COLORS - 1) + COLORS * model->materials[old[i].material].two_sided;
        }
    }
    model->materials = paints;
    model->material_count = 2 * COLORS;
}

static int layer_of(const tm_node *node)
{
    const cJSON *layer = cJSON_GetObjectItem(node->properties, "tm_layer");
    return layer ? (int)layer->valuedouble : 0;
}

// Returns what holds the properties that are left.
static cJSON *keep_only_layers(tm_model *model)
{
    cJSON *kept = cJSON_Parse("[{\"tm_layer\": -1}, {}, {\"tm_layer\": 1},"
                              "{\"tm_background\": [0, 0, 0], \"tm_antialias\": 0}]");
    for (tm_node *node = model->nodes; node < model->nodes + model->node_count; node++)
        node->properties = cJSON_GetArrayItem(kept, layer_of(node) + 1);
    model->properties = cJSON_GetArrayItem(kept, 3);
    return kept;
}

static target *place_node(const tm_stage *stage, const tm_node *node, unsigned frame, int layer,
                          target *next)
{
    const tm_transform pose = tm_model_pose(stage->model, node, frame), eye = stage->camera[frame];
    const tm_vector lens = {FOCUS / stage->half_width, -FOCUS / stage->half_width, -1};
    double weights[TM_MODEL_MAX_SHAPES];
    tm_model_weights(stage->model, node, frame, weights);
    for (size_t i = 0; i < node->mesh.triangle_count; i++, next++) {
        const tm_triangle *triangle = &node->mesh.triangles[i];
        *next = (target){.on_screen = TM_EMPTY_BOX,
                         .layer = layer,
                         .color = (int)triangle->material % COLORS,
                         .facing = triangle->material < COLORS ? tm_determinant(&pose) : 0};
        for (int j = 0; j < 3; j++) {
            const tm_vector place =
                tm_place(&pose, tm_mesh_vertex(&node->mesh, triangle->vertex[j], weights));
            const tm_vector seen = next->corners[j] =
                tm_multiply(tm_turn_back(&eye, tm_subtract(place, eye.origin)), lens);
            tm_box_add(&next->on_screen,
                       seen.z > 0 ? tm_scale(seen, 1 / seen.z) : (tm_vector){FOCUS, FOCUS, 1});
            if (seen.z <= 0)
                tm_box_add(&next->on_screen, (tm_vector){-FOCUS, -FOCUS, 1});
        }
    }
    return next;
}

// Möller and Trumbore's test. Returns the depth, or 0 for a miss.
static double cast(const target *at, tm_vector ray)
{
    const tm_vector first = tm_subtract(at->corners[1], at->corners[0]),
                    second = tm_subtract(at->corners[2], at->corners[0]),
                    to_eye = tm_scale(at->corners[0], -1), p = tm_cross(ray, second),
                    q = tm_cross(to_eye, first);
    const double determinant = tm_dot(first, p);
    if (determinant == 0 || determinant * at->facing < 0)
        return 0;
    const double u = tm_dot(to_eye, p) / determinant, v = tm_dot(ray, q) / determinant;
    return u >= 0 && v >= 0 && u + v <= 1 ? tm_dot(second, q) / determinant : 0;
}

// True if the ray meets that colour first, or as good as first.
static bool sees(const view *all, const target **near, size_t count, tm_vector ray, int color)
{
    double first = INFINITY, own = INFINITY;
    for (size_t i = 0; i < count; i++) {
        const double depth = cast(near[i], ray), rank = depth - near[i]->layer * all->width;
        if (depth < all->nearest)
            continue;
        first = fmin(first, rank);
        own = near[i]->color == color ? fmin(own, rank) : own;
    }
    return color == BACKGROUND ? isinf(first) : isfinite(own) && own <= first + all->width * TIE;
}

// The engine rounds its places, so a pixel on an edge may go to either side.
static bool is_right(const view *all, const target **near, size_t count, tm_vector centre,
                     int color)
{
    bool is_seen = sees(all, near, count, centre, color);
    for (int x = -RAYS_ASIDE; x <= RAYS_ASIDE && !is_seen; x++)
        for (int y = -RAYS_ASIDE; y <= RAYS_ASIDE && !is_seen; y++)
            is_seen =
                sees(all, near, count,
                     tm_add(centre, tm_scale((tm_vector){x, y, 0}, SLACK / RAYS_ASIDE)), color);
    return is_seen;
}

static int color_of(tm_rgba pixel)
{
    return (pixel.r + STEP / 2) / STEP + (pixel.g + STEP / 2) / STEP * 4 +
           (pixel.b + STEP / 2) / STEP * 16;
}

static void judge_frame(const view *all, const tm_rgba *shown, ray_verdict *verdict)
{
    static const target *in_row[TM_MODEL_MAX_TRIANGLES], *near[TM_MODEL_MAX_TRIANGLES];
    unsigned drawn = 0, wrong = 0;
    for (int row = 0; row < TM_SCENE_HEIGHT; row++) {
        const double y = row + 0.5 - TM_SCENE_HEIGHT / 2.0;
        size_t row_count = 0;
        for (const target *at = all->targets; at < all->end; at++)
            if (at->on_screen.low.y <= y + SLACK && at->on_screen.high.y >= y - SLACK)
                in_row[row_count++] = at;
        for (int column = 0; column < TM_SCENE_WIDTH; column++) {
            const double x = column + 0.5 - FOCUS;
            size_t count = 0;
            for (size_t i = 0; i < row_count; i++)
                if (in_row[i]->on_screen.low.x <= x + SLACK &&
                    in_row[i]->on_screen.high.x >= x - SLACK)
                    near[count++] = in_row[i];
            const int color = color_of(*shown++);
            const bool is_wrong = !is_right(all, near, count, (tm_vector){x, y, 1}, color);
            drawn += color != BACKGROUND;
            wrong += is_wrong;
            verdict->holes += is_wrong && color == BACKGROUND;
        }
    }
    verdict->drawn += drawn;
    verdict->wrong += wrong;
    verdict->worst_percent = fmax(verdict->worst_percent, 100.0 * wrong / TM_MAX(drawn, 1));
}

ray_verdict ray_judge(tm_model *model, ray_options options)
{
    static tm_rgba shown[TM_SCENE_PIXELS];
    repaint(model);
    cJSON *properties = keep_only_layers(model);
    tm_error error;
    tm_player player;
    ray_verdict verdict = {0};
    assert_ok(tm_scene_export(model, (tm_export_options){.texture_side = 1, .cure = options.cure},
                              &verdict.export, &error),
              &error);
    assert_true(tm_player_load(&player, &model->pool, tm_buffer_bytes(&verdict.export.data)));
    tm_buffer_free(&verdict.export.data);

    tm_stage stage = {.model = model}; // for its camera
    target *targets = NULL;
    assert_ok(TM_POOL_NEW(&model->pool, stage.roles, model->node_count) &&
                  TM_POOL_NEW(&model->pool, targets, model->triangle_count) &&
                  tm_stage_find_camera_and_light(&stage, &error) &&
                  tm_stage_frame_world(&stage, &error),
              &error);
    view all = {targets, targets, stage.header.nearest / stage.scale,
                2 * TM_SCENE_WORLD / stage.scale};
    const unsigned frames = TM_MIN(options.frames, model->frames);
    for (unsigned i = 0; i < frames; i++) {
        const unsigned frame = i * model->frames / frames;
        all.end = targets;
        for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++)
            all.end = place_node(&stage, node, frame, options.ignores_layers ? 0 : layer_of(node),
                                 all.end);
        tm_player_draw(&player, (int32_t)frame, shown);
        judge_frame(&all, shown, &verdict);
    }
    tm_buffer_free(&stage.longs);
    cJSON_Delete(properties);
    return verdict;
}
