// The skybox is a cube round the camera, in the lowest layer.
#include "base/pi.h"
#include "base/text.h"
#include "scene/stage.h"

#include <string.h>

enum {
    SIDES = 6,
    SIDE = TM_SCENE_PAGE_SIDE,
    CORNERS = 8,
    HALF_CUBE = 8192,
    SHIFT = 12,
    RUN_BITS = 5
};

// Each picture as it is seen from inside.
static const struct {
    const char *name;
    tm_vector ahead, right, down;
} sides[SIDES] = {
    {"front", {0, 0, -1}, {1, 0, 0}, {0, -1, 0}}, {"right", {1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
    {"back", {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}},  {"left", {-1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
    {"up", {0, 1, 0}, {1, 0, 0}, {0, 0, -1}},     {"down", {0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
};

// `x` and `y` run from -1 to 1.
static tm_vector direction(int side, double x, double y)
{
    return tm_add(sides[side].ahead,
                  tm_add(tm_scale(sides[side].right, x), tm_scale(sides[side].down, y)));
}

enum { PANORAMA_WIDTH = 6 * SIDE, PANORAMA_HEIGHT = PANORAMA_WIDTH / 2 };

static tm_vector panorama_pixel(const tm_rgba *panorama, int x, int y)
{
    const tm_rgba color = panorama[TM_MAX(0, TM_MIN(y, PANORAMA_HEIGHT - 1)) * PANORAMA_WIDTH +
                                   (x + PANORAMA_WIDTH) % PANORAMA_WIDTH];
    return (tm_vector){color.r, color.g, color.b};
}

static tm_rgba look(const tm_rgba *panorama, tm_vector way)
{
    const double x = (atan2(way.x, -way.z) / (2 * TM_PI) + 0.5) * PANORAMA_WIDTH - 0.5;
    const double y = atan2(hypot(way.x, way.z), way.y) / TM_PI * PANORAMA_HEIGHT - 0.5;
    const int left = (int)floor(x), top = (int)floor(y);
    tm_vector rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = tm_mix(panorama_pixel(panorama, left, top + i),
                         panorama_pixel(panorama, left + 1, top + i), x - left);
    const tm_vector color = tm_mix(rows[0], rows[1], y - top);
    return (tm_rgba){(uint8_t)lround(color.x), (uint8_t)lround(color.y), (uint8_t)lround(color.z),
                     TM_OPAQUE};
}

static bool read_panorama(tm_stage *stage, tm_rgba **pages, tm_error *error)
{
    const tm_picture *picture;
    if (!tm_model_picture(stage->model, stage->options.skybox, (tm_bytes){0}, &picture, error))
        return false;
    if (picture->width != 2 * picture->height)
        return TM_FAIL(error,
                       "%s: is %ux%u; give a panorama twice as wide as high, or six pictures "
                       "with * in the name",
                       stage->options.skybox, picture->width, picture->height);
    const tm_rgba *panorama =
        tm_stage_resize(stage, picture, PANORAMA_WIDTH, PANORAMA_HEIGHT, false);
    for (int side = 0; side < SIDES; side++) {
        if (!panorama || !TM_POOL_NEW(&stage->model->pool, pages[side], TM_SCENE_PAGE))
            return TM_FAIL_MEMORY(error);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                pages[side][y * SIDE + x] = look(
                    panorama, direction(side, x * 2.0 / (SIDE - 1) - 1, y * 2.0 / (SIDE - 1) - 1));
    }
    return true;
}

static bool read_sides(tm_stage *stage, const char *star, tm_rgba **pages, tm_error *error)
{
    const char *pattern = stage->options.skybox;
    for (int side = 0; side < SIDES; side++) {
        const tm_picture *picture;
        const char *name =
            tm_pool_keep(&stage->model->pool, tm_format("%.*s%s%s", (int)(star - pattern), pattern,
                                                        sides[side].name, star + 1));
        if (!name)
            return TM_FAIL_MEMORY(error);
        if (!tm_model_picture(stage->model, name, (tm_bytes){0}, &picture, error))
            return false;
        if (!(pages[side] = tm_stage_resize(stage, picture, SIDE, SIDE, false)))
            return TM_FAIL_MEMORY(error);
    }
    return true;
}

static void put_side(tm_stage *stage, int side, const tm_scene_object *cube)
{
    static const int corners[2][3][2] = {{{-1, -1}, {-1, 1}, {1, 1}}, {{-1, -1}, {1, 1}, {1, -1}}};
    for (int half = 0; half < 2; half++) {
        tm_scene_face face = {.surface = (uint16_t)TM_RECORDS(stage->surfaces, tm_scene_surface)};
        for (int i = 0; i < 3; i++) {
            const int x = corners[half][i][0], y = corners[half][i][1];
            const tm_vector way = direction(side, x, y);
            face.vertex[i] =
                (uint16_t)(cube->first_vertex + (way.x > 0) + 2 * (way.y > 0) + 4 * (way.z > 0));
            // As its own neighbour, a face has no outline.
            face.neighbor[i] = (uint16_t)TM_RECORDS(stage->geometry.faces, tm_scene_face);
            // From the centre of the first texel to that of the last, on the second repeat.
            face.corner[i].u = (int16_t)((3 * SIDE + x * (SIDE - 1)) * TM_SCENE_SUBPIXELS / 2);
            face.corner[i].v = (int16_t)((3 * SIDE + y * (SIDE - 1)) * TM_SCENE_SUBPIXELS / 2);
        }
        tm_put(&stage->geometry.faces, &face, sizeof face);
    }
}

static void sample_cube(__attribute__((unused)) void *context,
                        __attribute__((unused)) unsigned frame, double *channels)
{
    for (int i = 0; i < TM_SCENE_WEIGHTS; i++)
        channels[i] = i < TM_SCENE_POSITION && i % 4 == 0 ? TM_SCENE_ONE : 0;
}

bool tm_stage_add_sky(tm_stage *stage, tm_error *error)
{
    tm_rgba *pages[SIDES];
    const char *star = strrchr(stage->options.skybox, '*');
    if (!tm_stage_take_pages(stage, SIDES, error) ||
        !(star ? read_sides(stage, star, pages, error) : read_panorama(stage, pages, error)))
        return false;
    const tm_scene_object cube = {
        .track_long = tm_stage_track(stage, TM_SCENE_WEIGHTS, sample_cube, NULL),
        .shift = SHIFT,
        .radius = TM_SCENE_WORLD,
        .first_vertex = stage->geometry.vertex_count,
        .vertex_count = CORNERS,
        .first_face = TM_RECORDS(stage->geometry.faces, tm_scene_face),
        .face_count = TM_SKY_FACES,
        .vertices_word = (int32_t)stage->geometry.places.size,
        .is_sky = true,
    };
    for (int i = 0; i < 3 * CORNERS; i++)
        tm_put(&stage->geometry.places, &(int16_t){i / 3 >> i % 3 & 1 ? HALF_CUBE : -HALF_CUBE},
               sizeof(int16_t));
    for (int side = 0; side < SIDES; side++) {
        const tm_scene_surface surface = {
            .object = TM_RECORDS(stage->geometry.objects, tm_scene_object),
            .filler = TM_SCENE_PERSPECTIVE,
            .front = TM_SCENE_ANTICLOCKWISE,
            .shown = TM_SCENE_ANTICLOCKWISE | TM_SCENE_CLOCKWISE,
            .run_bits = RUN_BITS,
            .texture_byte = tm_stage_paint(
                stage, (tm_paint){TM_PAINT_PICTURE, TM_SCENE_PAGE, .colors = pages[side]}),
        };
        put_side(stage, side, &cube);
        tm_put(&stage->surfaces, &surface, sizeof surface);
    }
    stage->geometry.vertex_count += CORNERS;
    tm_put(&stage->geometry.objects, &cube, sizeof cube);
    return true;
}
