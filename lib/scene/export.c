#include "scene/bake.h"
#include "scene/player.h"
#include "scene/properties.h"
#include "scene/stage.h"

#include <limits.h>

_Static_assert((int)TM_MODEL_MAX_SHAPES == (int)TM_SCENE_MAX_SHAPES,
               "the engine plays every shape");
enum { MIDDLE_LAYER = 2, FAR = 100000, HOUR = 3600 };

static bool read_role(const tm_node *node, tm_role *role, tm_error *error)
{
    static const char *const blends[] = {"add", "mix", NULL};
    *role = (tm_role){.cluster = 1,
                      .life = 3,
                      .size = 0.2,
                      .radius = 0.1,
                      .speed = 1,
                      .spread = 0.3,
                      .damping = 0.3,
                      .turbulence = 1,
                      .eddy = 1,
                      .color = {1, 0.7, 0.3},
                      .x = INT_MIN,
                      .y = INT_MIN,
                      .end = INFINITY};
    const tm_property table[] = {
        {"tm_layer", .whole = &role->layer, .least = -1, .most = 1},
        {"tm_particles", .whole = &role->particles,
         .most = TM_EXPORT_MAX_PARTICLES * TM_EXPORT_MAX_CLUSTER},
        {"tm_cluster", .whole = &role->cluster, .least = 1, .most = TM_EXPORT_MAX_CLUSTER},
        {"tm_life", .real = &role->life, .least = 0.2, .most = 30},
        {"tm_size", .real = &role->size, .most = FAR},
        {"tm_radius", .real = &role->radius, .most = FAR},
        {"tm_speed", .real = &role->speed, .least = -FAR, .most = FAR},
        {"tm_spread", .real = &role->spread, .most = FAR},
        {"tm_gravity", .real = &role->gravity, .least = -FAR, .most = FAR},
        {"tm_damping", .real = &role->damping, .most = 20},
        {"tm_turbulence", .real = &role->turbulence, .most = FAR},
        {"tm_eddy", .real = &role->eddy, .least = 0.001, .most = FAR},
        {"tm_color", .color = &role->color},
        {"tm_blend", .choice = &role->blend, .choices = blends},
        {"tm_image", .text = &role->image},
        {"tm_overlay", .text = &role->overlay},
        {"tm_x", .whole = &role->x, .most = TM_SCENE_WIDTH},
        {"tm_y", .whole = &role->y, .most = TM_SCENE_HEIGHT},
        {"tm_start", .real = &role->start, .most = HOUR},
        {"tm_end", .real = &role->end, .most = HOUR},
        {0},
    };
    if (!tm_properties_read(node->properties, table, error))
        return TM_FAIL_AT(error, "object \"%s\"", node->name);
    role->layer += MIDDLE_LAYER;
    return true;
}

static bool read_settings(tm_stage *stage, tm_error *error)
{
    tm_export_options own = {0}, *options = &stage->options;
    int antialias = true;
    stage->background = (tm_vector){0.012, 0.016, 0.03};
    stage->glow_color = (tm_vector){1, 0.85, 0.6};
    stage->ambient = (tm_vector){0.16, 0.18, 0.24};
    const tm_property table[] = {
        {"tm_skybox", .text = &own.skybox},
        {"tm_background", .color = &stage->background},
        {"tm_ambient", .color = &stage->ambient},
        {"tm_glow", .real = &own.glow, .most = 1},
        {"tm_glow_color", .color = &stage->glow_color},
        {"tm_darken", .real = &own.darken, .most = 1},
        {"tm_antialias", .whole = &antialias, .most = 1},
        {0},
    };
    if (!tm_properties_read(stage->model->properties, table, error))
        return false;
    options->skybox = options->skybox ? options->skybox : own.skybox;
    options->glow = options->glow < 0 ? own.glow : options->glow;
    options->darken = options->darken < 0 ? own.darken : options->darken;
    stage->header.antialias = antialias && !options->plain_edges;

    tm_model *model = stage->model;
    if (!TM_POOL_NEW(&model->pool, stage->roles, model->node_count))
        return TM_FAIL_MEMORY(error);
    int objects = 0;
    bool has_particles = false;
    for (size_t i = 0; i < model->node_count; i++) {
        if (!read_role(&model->nodes[i], &stage->roles[i], error))
            return false;
        objects += model->nodes[i].mesh.triangle_count > 0;
        has_particles |= stage->roles[i].particles > 0;
    }
    if (objects > TM_EXPORT_MAX_OBJECTS)
        return TM_FAIL(error, "has %d objects, and the limit is %d; join some", objects,
                       TM_EXPORT_MAX_OBJECTS);
    return objects || has_particles || options->skybox ||
           TM_FAIL(error, "has no triangles; points and lines cannot be drawn");
}

static bool add_nodes(tm_stage *stage, tm_error *error)
{
    for (size_t i = 0; i < stage->model->node_count; i++) {
        const tm_node *node = &stage->model->nodes[i];
        const tm_role *role = &stage->roles[i];
        if ((node->mesh.triangle_count && !tm_stage_add_object(stage, node, error)) ||
            (role->particles && !tm_stage_add_emitter(stage, node, error)) ||
            (role->overlay && !tm_stage_add_overlay(stage, role, error)) ||
            !tm_stage_check_size(stage, error))
            return TM_FAIL_AT(error, "object \"%s\"", node->name);
    }
    return true;
}

static bool add_glow(tm_stage *stage)
{
    tm_tint *tints;
    if (!TM_POOL_NEW(&stage->model->pool, tints, TM_SCENE_GLOW_ROWS))
        return false;
    for (int row = 0; row < TM_SCENE_GLOW_ROWS; row++) {
        const double dark = fmax(0, TM_SCENE_GLOW_NEUTRAL - row) / TM_SCENE_GLOW_NEUTRAL * 0.7;
        const double light =
            fmax(0, row - TM_SCENE_GLOW_NEUTRAL) / (TM_SCENE_GLOW_ROWS - TM_SCENE_GLOW_NEUTRAL);
        const tm_vector add = tm_scale(tm_srgb_of(stage->glow_color), light);
        tints[row] = (tm_tint){tm_scale(tm_subtract((tm_vector){1, 1, 1}, add), 1 - dark), add};
    }
    stage->header.glow_byte =
        tm_stage_paint(stage, (tm_paint){TM_PAINT_WISHES, .glow = stage->options.glow,
                                         .darken = stage->options.darken});
    tm_stage_paint(stage, (tm_paint){TM_PAINT_TINTS, TM_SCENE_GLOW_ROWS, .tints = tints});
    return true;
}

// Each section begins with something that no field points to, so that 0 can mean none.
static bool build(tm_stage *stage, tm_error *error)
{
    tm_scene_header *header = &stage->header;
    const char *skybox = stage->options.skybox;
    tm_rgba *background;
    if (!TM_POOL_NEW(&stage->model->pool, background, 2))
        return TM_FAIL_MEMORY(error);
    background[0] = background[1] = tm_color_from_light(stage->background);
    tm_buffer_grow(&stage->longs, sizeof *header);
    tm_buffer_grow(&stage->words, sizeof(int32_t));
    tm_stage_paint(stage, (tm_paint){TM_PAINT_COLORS, 2, .colors = background});
    header->background_byte = skybox ? 0 : 1;
    header->frames = (int32_t)stage->model->frames;
    header->face_count = (int32_t)stage->model->triangle_count + (skybox ? TM_SKY_FACES : 0);

    if (!tm_stage_frame_world(stage, error))
        return false;
    if (skybox && !tm_stage_add_sky(stage, error))
        return TM_FAIL_AT(error, "the skybox");
    if (!add_nodes(stage, error))
        return false;
    if (header->antialias || stage->overlays.size)
        header->mixes_byte = tm_stage_paint(stage, (tm_paint){.kind = TM_PAINT_MIXES});
    if ((stage->options.glow > 0 || stage->options.darken > 0) && !add_glow(stage))
        return TM_FAIL_MEMORY(error);
    return tm_stage_check_size(stage, error);
}

bool tm_scene_export(tm_model *model, tm_export_options options, tm_export *result, tm_error *error)
{
    *result = (tm_export){0};
    tm_stage stage = {.model = model, .options = options};
    const bool ok =
        read_settings(&stage, error) && tm_stage_bake(&stage, error) && build(&stage, error) &&
        tm_stage_cure(&stage, result, error) &&
        (tm_stage_assemble(&stage, &stage.geometry, &result->data) || TM_FAIL_MEMORY(error)) &&
        tm_stage_color(&stage, &result->data, result, error);
    if (ok) {
        result->objects = (unsigned)stage.header.object_count;
        result->textures = stage.pages;
        result->particles = (unsigned)stage.header.particle_count;
        result->work_bytes = (unsigned)tm_scene_work_bytes(&stage.header);
        tm_scene_swap(result->data.data, (size_t)stage.header.words_at,
                      (size_t)stage.header.bytes_at);
    }
    tm_buffer *buffers[] = {&stage.longs,    &stage.words,    &stage.paints,   &stage.order,
                            &stage.surfaces, &stage.emitters, &stage.overlays, &stage.textures};
    for (size_t i = 0; i < TM_COUNT(buffers); i++)
        tm_buffer_free(buffers[i]);
    tm_geometry_free(&stage.geometry);
    return ok;
}
