// The camera, the light, and the scale at which everything fits the engine's numbers.
#include "base/pi.h"
#include "scene/stage.h"

#include <string.h>

enum { LEAST_NEAREST = 64, MOST_NEAREST = 4096, NARROWEST = 8, WIDEST = 150 };
static const double ASPECT = (double)TM_SCENE_WIDTH / TM_SCENE_HEIGHT;

static void widen(tm_box *box, tm_vector point, double margin)
{
    const tm_vector around = {margin, margin, margin};
    tm_box_add(box, tm_subtract(point, around));
    tm_box_add(box, tm_add(point, around));
}

// Adds all that the node's mesh touches to `seen`, and its origin and particles to `all`.
static bool measure_node(const tm_stage *stage, const tm_node *node, tm_box *seen, tm_box *all)
{
    const tm_role *role = &stage->roles[node - stage->model->nodes];
    if (!node->mesh.triangle_count && !role->particles)
        return true;
    double weights[TM_MODEL_MAX_SHAPES];
    tm_model_most_weights(node, weights);
    const tm_box local = node->take.count ? node->take.box : tm_mesh_box(&node->mesh, weights);
    const double range = tm_particle_range(role);
    for (unsigned frame = 0; frame < stage->model->frames; frame++) {
        const tm_transform pose = tm_model_pose(stage->model, node, frame);
        if (!isfinite(tm_longest_unit(&pose) + tm_length(pose.origin)))
            return false;
        widen(all, pose.origin,
              role->particles ? range + role->radius * tm_longest_unit(&pose) : 0);
        if (role->particles)
            widen(seen, pose.origin, role->radius);
        for (int i = 0; node->mesh.triangle_count && i < 8; i++)
            tm_box_add(seen, tm_place(&pose, (tm_vector){(i & 1 ? local.high : local.low).x,
                                                         (i & 2 ? local.high : local.low).y,
                                                         (i & 4 ? local.high : local.low).z}));
    }
    return true;
}

// Blender puts a camera or light in a child of the object that the artist named.
static const char *artist_name(const tm_model *model, const tm_node *node)
{
    const bool is_helper = node->parent != TM_NONE && strstr(node->name, "_Orientation");
    return is_helper ? model->nodes[node->parent].name : node->name;
}

static bool find_camera(tm_stage *stage, const tm_node **camera, tm_error *error)
{
    tm_model *model = stage->model;
    const char *wanted = stage->options.camera;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
        if (node->half_width == 0)
            continue;
        if (!*camera && (!wanted || strcmp(wanted, artist_name(model, node)) == 0))
            *camera = node;
        else if (!wanted)
            TM_MODEL_NOTE(model, "the camera \"%s\" (choose it with --camera)",
                          artist_name(model, node));
    }
    if (!*camera)
        return !wanted || TM_FAIL(error, "has no camera called \"%s\"; check the name", wanted);
    if ((*camera)->is_orthographic) {
        TM_MODEL_NOTE(model, "the parallel view of the camera \"%s\" (a long lens stands in)",
                      artist_name(model, *camera));
        return true;
    }
    const double degrees = atan((*camera)->half_width) * 360 / TM_PI;
    return (degrees >= NARROWEST && degrees <= WIDEST) ||
           TM_FAIL(error,
                   "the camera \"%s\" sees %.0f degrees across, and the limits are %d and %d; "
                   "change its lens",
                   artist_name(model, *camera), degrees, NARROWEST, WIDEST);
}

static void find_light(tm_stage *stage)
{
    tm_model *model = stage->model;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++)
        if (stage->light ? node->is_sun && !stage->light->is_sun : node->is_sun || node->is_lamp)
            stage->light = node;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++)
        if ((node->is_sun || node->is_lamp) && node != stage->light)
            TM_MODEL_NOTE(model, "the light \"%s\" (there is only one)", artist_name(model, node));
    stage->sunlight = stage->light ? stage->light->light_color : (tm_vector){1, 1, 1};
}

// Moves the camera along its line of sight, to that distance from the middle of the scene.
static void step_back(tm_transform *camera, tm_vector middle, double distance)
{
    const double now = tm_dot(tm_subtract(camera->origin, middle), camera->z);
    camera->origin = tm_add(camera->origin, tm_scale(camera->z, distance - now));
}

// Without a camera, the scene is seen from the front, a little from above and from the right.
static tm_transform camera_pose(const tm_stage *stage, unsigned frame)
{
    const tm_transform pose = stage->camera_node
                                  ? tm_model_pose(stage->model, stage->camera_node, frame)
                                  : (tm_transform){.y = {0, 1, 0}, .z = {0.45, 0.4, 1}};
    return tm_rotation_of(&pose);
}

static bool follow_camera(tm_stage *stage, const tm_box *seen, tm_box *all)
{
    const tm_node *camera = stage->camera_node;
    const bool is_parallel = camera && camera->is_orthographic;
    stage->half_width = is_parallel ? tan(NARROWEST * TM_PI / 360)
                        : camera    ? camera->half_width
                                    : 0.6;
    const tm_vector middle = tm_mix(seen->low, seen->high, 0.5);
    const double radius = tm_length(tm_subtract(seen->high, seen->low)) / 2;
    for (unsigned frame = 0; frame < stage->model->frames; frame++) {
        tm_transform *pose = &stage->camera[frame];
        *pose = camera_pose(stage, frame);
        if (!isfinite(tm_length(pose->origin)))
            return false;
        if (!camera)
            pose->origin =
                tm_add(middle, tm_scale(pose->z, 1.05 * radius * ASPECT / stage->half_width));
        if (is_parallel)
            step_back(pose, middle, camera->half_width / stage->half_width);
        tm_box_add(all, pose->origin);
    }
    return true;
}

static void sample_camera(void *context, unsigned frame, double *channels)
{
    const tm_stage *stage = context;
    const tm_transform *pose = &stage->camera[frame];
    const int32_t *shifts = stage->header.zoom_shifts;
    const tm_vector x = tm_scale(pose->x, ldexp(1 / stage->half_width, -shifts[0]));
    const tm_vector y = tm_scale(pose->y, ldexp(-ASPECT / stage->half_width, -shifts[1]));
    const tm_vector z = tm_scale(pose->z, -1);
    const tm_transform view = {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}, pose->origin};
    tm_stage_place(stage, &view, TM_SCENE_ONE, channels);
}

bool tm_stage_find_camera_and_light(tm_stage *stage, tm_error *error)
{
    if (!find_camera(stage, &stage->camera_node, error))
        return false;
    find_light(stage);
    return true;
}

bool tm_stage_frame_world(tm_stage *stage, tm_error *error)
{
    tm_model *model = stage->model;
    const tm_node *camera = stage->camera_node;
    tm_box seen = TM_EMPTY_BOX, all = TM_EMPTY_BOX;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++)
        if (!measure_node(stage, node, &seen, &all))
            return TM_FAIL(error, "object \"%s\": its place is infinite or not a number; repair it",
                           node->name);
    if (seen.low.x > seen.high.x)
        widen(&seen, (tm_vector){0}, 1);
    if (!TM_POOL_NEW(&model->pool, stage->camera, model->frames))
        return TM_FAIL_MEMORY(error);
    if (!follow_camera(stage, &seen, &all))
        return TM_FAIL(error, "the camera's place is infinite or not a number; repair it");

    tm_box_add(&all, seen.low);
    tm_box_add(&all, seen.high);
    stage->centre = tm_mix(all.low, all.high, 0.5);
    stage->scale =
        0.98 * TM_SCENE_WORLD / fmax(tm_length(tm_subtract(all.high, stage->centre)), 1e-9);
    tm_scene_header *header = &stage->header;
    header->nearest =
        (int32_t)tm_clamp(camera ? camera->nearest * stage->scale : 0, LEAST_NEAREST, MOST_NEAREST);
    header->zoom_shifts[0] = (int32_t)fmax(0, ceil(log2(1 / stage->half_width)));
    header->zoom_shifts[1] = (int32_t)fmax(0, ceil(log2(ASPECT / stage->half_width)));
    header->camera_long = tm_stage_track(stage, TM_SCENE_PLACE_CHANNELS, sample_camera, stage);
    return true;
}

tm_vector tm_stage_to_light(const tm_stage *stage, tm_vector from, unsigned frame)
{
    if (!stage->light) {
        const tm_transform start = camera_pose(stage, 0);
        return tm_unit(tm_turn(&start, (tm_vector){-0.5, 0.6, 0.7}));
    }
    const tm_transform pose = tm_model_pose(stage->model, stage->light, frame);
    return tm_unit(stage->light->is_sun ? pose.z : tm_subtract(pose.origin, from));
}

tm_vector tm_stage_to_camera(const tm_stage *stage, tm_vector from, unsigned frame)
{
    const tm_transform pose = camera_pose(stage, frame);
    const bool is_far = !stage->camera_node || stage->camera_node->is_orthographic;
    return is_far ? pose.z : tm_unit(tm_subtract(pose.origin, from));
}

// The light reaches a little round the side, and the shadow keeps some shape.
tm_vector tm_stage_lighting(const tm_stage *stage, double facing)
{
    const tm_vector rest = tm_subtract((tm_vector){1, 1, 1}, stage->ambient);
    return tm_add(tm_scale(stage->ambient, 0.75 + 0.25 * facing),
                  tm_scale(tm_multiply(stage->sunlight, rest), fmax(0, (facing + 0.15) / 1.15)));
}
