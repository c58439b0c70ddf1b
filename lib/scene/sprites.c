// Compiles a particle's picture, in every size, to code that touches only the pixels that show.
// A clustered sprite holds several particles, which then cost as much to move as one.
#include "scene/stage.h"

#include <string.h>

enum { IMAGE_SIDE = 32, SAMPLES = 4, LARGEST = 45, SPAN = LARGEST + 2 };
static const double diameters[TM_SCENE_SPRITE_SIZES] = {2,  3,  4,  5,  7,  9,
                                                        12, 16, 21, 27, 35, LARGEST};

// In a sprite of radius 1.
typedef struct {
    const tm_rgba *image; // or NULL for a soft disc
    int count;
    double radius;
    tm_vector centres[TM_EXPORT_MAX_CLUSTER];
} specks;

// `x` and `y` are in radii of the speck.
static double speck_at(const tm_rgba *image, double x, double y)
{
    if (!image)
        return fmin(1, 1.3 * pow(fmax(0, 1 - x * x - y * y), 2));
    if (fabs(x) >= 1 || fabs(y) >= 1)
        return 0;
    const tm_rgba color =
        image[(int)((y + 1) * IMAGE_SIDE / 2) * IMAGE_SIDE + (int)((x + 1) * IMAGE_SIDE / 2)];
    return tm_brightness(color) / 255.0 * color.a / TM_OPAQUE;
}

static uint8_t strength_at(const specks *cluster, int x, int y, double radius)
{
    // No speck is drawn thinner than a pixel.
    const double size = fmax(cluster->radius * radius, 1);
    double sum = 0;
    for (int i = 0; i < cluster->count; i++) {
        const double left = x - 0.5 - round(cluster->centres[i].x * radius);
        const double top = y - 0.5 - round(cluster->centres[i].y * radius);
        if (fabs(left) > size + 1 || fabs(top) > size + 1)
            continue;
        for (int down = 0; down < SAMPLES; down++)
            for (int across = 0; across < SAMPLES; across++)
                sum += speck_at(cluster->image, (left + (across + 0.5) / SAMPLES) / size,
                                (top + (down + 0.5) / SAMPLES) / size);
    }
    return (uint8_t)lround(fmin(sum / (SAMPLES * SAMPLES), 1) * TM_SCENE_STRENGTHS);
}

static void compile(tm_buffer *out, const specks *cluster, double radius, int reach)
{
    uint8_t strengths[SPAN][SPAN];
    for (int y = -reach; y <= reach; y++)
        for (int x = -reach; x <= reach; x++)
            strengths[y + reach][x + reach] = strength_at(cluster, x, y, radius);
    const size_t start = out->size;
    uint16_t table[1 + TM_SCENE_STRENGTHS] = {TM_SCENE_SKIP_TABLE};
    tm_put(out, table, sizeof table);
    for (int strength = 1, loaded = 0; strength <= TM_SCENE_STRENGTHS; strength++) {
        // A pixel shows if its strength and the particle's fade come to TM_SCENE_STRENGTHS.
        table[1 + TM_SCENE_STRENGTHS - strength] = (uint16_t)((out->size - start) / sizeof *table);
        for (int y = -reach; y <= reach; y++)
            for (int x = -reach; x <= reach; x++) {
                if (strengths[y + reach][x + reach] != strength)
                    continue;
                const uint16_t offset = (uint16_t)(y * TM_SCENE_WIDTH + x);
                const uint16_t set[] = {TM_SCENE_SET_STRENGTH,
                                        (uint16_t)(strength * TM_SCENE_COLORS)};
                const uint16_t blend[] = {TM_SCENE_READ_PIXEL, offset, TM_SCENE_BLEND_PIXEL, 0,
                                          offset};
                if (loaded != strength)
                    tm_put(out, set, sizeof set);
                loaded = strength;
                tm_put(out, blend, sizeof blend);
            }
    }
    tm_put(out, &(uint16_t){TM_SCENE_RETURN}, sizeof(uint16_t));
    if (!out->out_of_memory)
        memcpy(out->data + start, table, sizeof table);
}

bool tm_stage_add_sprites(tm_stage *stage, const tm_role *role, tm_scene_emitter *emitter,
                          tm_error *error)
{
    specks cluster = {.count = role->cluster,
                      .radius = role->cluster > 1 ? 0.25 / sqrt(role->cluster) : 1};
    if (role->image) {
        const tm_picture *picture;
        if (!tm_model_picture(stage->model, role->image, (tm_bytes){0}, &picture, error))
            return false;
        if (!(cluster.image = tm_stage_resize(stage, picture, IMAGE_SIDE, IMAGE_SIDE, true)))
            return TM_FAIL_MEMORY(error);
    }
    // The sprite's diameter in pixels, times its depth.
    const double bulk =
        role->size / cluster.radius * stage->scale * TM_SCENE_WIDTH / 2 / stage->half_width;
    tm_random random = {0};
    for (int kind = 0; kind < TM_SCENE_SPRITE_KINDS; kind++) {
        for (int i = 0; i < cluster.count; i++)
            cluster.centres[i] = tm_scale(tm_random_in_ball(&random), 1 - cluster.radius);
        for (int size = 0; size < TM_SCENE_SPRITE_SIZES; size++) {
            tm_scene_sprite *sprite = &emitter->sprites[size];
            if (size + 1 < TM_SCENE_SPRITE_SIZES)
                sprite->depth =
                    (int32_t)fmin(bulk / sqrt(diameters[size] * diameters[size + 1]), INT32_MAX);
            sprite->radius = (int32_t)ceil(diameters[size] / 2);
            const bool is_new = kind == 0 || cluster.count > 1;
            sprite->code_word[kind] = is_new ? (int32_t)stage->words.size : sprite->code_word[0];
            if (is_new)
                compile(&stage->words, &cluster, diameters[size] / 2, sprite->radius);
        }
    }
    return true;
}
