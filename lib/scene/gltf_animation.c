// Blender exports an animation for each object, so a file's animations play together. Those that
// move the same thing, such as a figure's walk and its run, are rivals, and one of them plays.
#include "scene/gltf.h"

#include <stdio.h>

enum { MOST_NUMBERS = 1 << 24 }; // in all the keys

static const char *const path_names[TM_PATHS] = {"translation", "rotation", "scale", "weights"};

// A channel of the file. `node` is NULL if it moves nothing in the scene.
typedef struct {
    tm_node *node;
    tm_animated_path path;
    const cJSON *sampler;
    tm_accessor times;
} file_channel;

// Returns the sum of the numbers.
static double copy_value(const tm_accessor *from, size_t index, size_t width, double *to)
{
    const size_t elements = width / from->width;
    for (size_t i = 0; i < elements; i++)
        tm_accessor_read(from, index * elements + i, &to[i]);
    double sum = 0;
    for (size_t i = 0; i < width; i++)
        sum += to[i];
    return sum;
}

// A cubic key has a slope before its value and one after.
static bool copy_keys(const tm_accessor *times, const tm_accessor *values, tm_node_channel *channel,
                      tm_error *error)
{
    const size_t width = channel->width;
    double sum = 0;
    for (size_t key = 0; key < channel->count; key++) {
        sum += copy_value(times, key, 1, &channel->times[key]);
        sum += copy_value(values, channel->slopes ? 3 * key + 1 : key, width,
                          &channel->values[key * width]);
        for (size_t side = 0; channel->slopes && side < 2; side++)
            sum += copy_value(values, 3 * key + 2 * side, width,
                              &channel->slopes[(2 * key + side) * width]);
    }
    return isfinite(sum) || TM_FAIL(error, "has a key that is infinite or not a number; repair it");
}

static bool read_channel(tm_gltf *gltf, const file_channel *source, size_t *numbers,
                         tm_error *error)
{
    tm_pool *pool = &gltf->model->pool;
    tm_node *node = source->node;
    const tm_animated_path path = source->path;
    tm_node_channel *channel = &node->channels[path];
    const unsigned element = path == TM_WEIGHTS ? 1 : path == TM_ROTATION ? 4 : 3;
    const size_t width = path == TM_WEIGHTS ? node->mesh.shape_count : element;
    const size_t count = source->times.count;
    tm_accessor values;
    if (!tm_gltf_accessor(gltf, source->sampler, "output", element, &values, error))
        return false;
    if (channel->count > 1 || count <= channel->count || !width)
        return true;

    const cJSON *kind = tm_json_member(source->sampler, "interpolation");
    const bool is_cubic = tm_gltf_says(kind, "CUBICSPLINE");
    const size_t key_numbers = is_cubic ? 3 * width : width;
    if (count > (MOST_NUMBERS - *numbers) / key_numbers)
        return TM_FAIL(error, "its keys hold over %d numbers; sample the animation less often",
                       MOST_NUMBERS);
    *numbers += count * key_numbers;
    if (values.count * element < count * key_numbers)
        return TM_GLTF_DAMAGED(error, "the %s of \"%s\" has too few values", path_names[path],
                               node->name);
    *channel = (tm_node_channel){count, width, .steps = tm_gltf_says(kind, "STEP")};
    if (!TM_POOL_NEW(pool, channel->times, count) ||
        !TM_POOL_NEW(pool, channel->values, count * width) ||
        (is_cubic && !TM_POOL_NEW(pool, channel->slopes, 2 * count * width)))
        return TM_FAIL_MEMORY(error);
    return copy_keys(&source->times, &values, channel, error) ||
           TM_FAIL_AT(error, "object \"%s\"", node->name);
}

static bool measure(tm_model *model, tm_error *error)
{
    double start = INFINITY, end = -INFINITY;
    for (size_t i = 0; i < model->node_count; i++)
        for (int path = 0; path < TM_PATHS; path++) {
            const tm_node_channel *channel = &model->nodes[i].channels[path];
            if (channel->count > 1) {
                start = fmin(start, channel->times[0]);
                end = fmax(end, channel->times[channel->count - 1]);
            }
        }
    const double frames = start < end ? round((end - start) * TM_MODEL_FRAME_RATE) : 0;
    if (frames > TM_MODEL_MAX_FRAMES)
        return TM_FAIL(error, "its animation lasts %.0f seconds, and the limit is %d; shorten it",
                       end - start, TM_MODEL_MAX_FRAMES / TM_MODEL_FRAME_RATE);
    model->start = start < end ? start : 0;
    model->frames = (unsigned)fmax(frames, 1);
    return true;
}

// A channel with no node belongs to an extension.
static bool find_channel(const tm_gltf *gltf, const cJSON *animation, const cJSON *channel,
                         file_channel *found, tm_error *error)
{
    const cJSON *target = tm_json_member(channel, "target");
    *found = (file_channel){.sampler = tm_gltf_pick(tm_json_member(animation, "samplers"),
                                                    tm_json_member(channel, "sampler"))};
    for (tm_animated_path path = 0; path < TM_PATHS; path++)
        if (tm_gltf_says(tm_json_member(target, "path"), path_names[path])) {
            found->node = tm_gltf_node(gltf, tm_json_member(target, "node"));
            found->path = path;
        }
    if (found->node && !found->sampler)
        return TM_GLTF_DAMAGED(error, "a channel of \"%s\" has no sampler", found->node->name);
    return !found->node || tm_gltf_accessor(gltf, found->sampler, "input", 1, &found->times, error);
}

static bool read_animation(tm_gltf *gltf, const cJSON *animation, const char *name, size_t *numbers,
                           tm_error *error)
{
    const cJSON *item, *channels = tm_json_member(animation, "channels");
    file_channel it;
    cJSON_ArrayForEach(item, channels)
    {
        if (!find_channel(gltf, animation, item, &it, error))
            return false;
        if (it.node && it.node->channels[it.path].count > 1 && it.times.count > 1) {
            if (!gltf->model->source.animation)
                TM_MODEL_NOTE(gltf->model, "the animation \"%s\" (choose it with --animation)",
                              name);
            return true;
        }
    }
    cJSON_ArrayForEach(item, channels)
    {
        if (!find_channel(gltf, animation, item, &it, error) ||
            (it.node && !read_channel(gltf, &it, numbers, error)))
            return false;
    }
    return true;
}

// Reads those that have the chosen name, or else all others. One with no name goes by its number.
static bool read_animations(tm_gltf *gltf, bool are_chosen, size_t *numbers, tm_error *error)
{
    const char *wanted = gltf->model->source.animation;
    const cJSON *animation;
    size_t number = 0;
    bool is_found = false;
    cJSON_ArrayForEach(animation, tm_json_member(gltf->model->json, "animations"))
    {
        char unnamed[24];
        snprintf(unnamed, sizeof unnamed, "%zu", number++);
        const char *name = tm_gltf_text_or(tm_json_member(animation, "name"), unnamed);
        const bool is_chosen = wanted && strcmp(name, wanted) == 0;
        is_found |= is_chosen;
        if (is_chosen == are_chosen && !read_animation(gltf, animation, name, numbers, error))
            return false;
    }
    return is_found || !wanted ||
           TM_FAIL(error, "has no animation called \"%s\"; check the name", wanted);
}

bool tm_gltf_animations(tm_gltf *gltf, tm_error *error)
{
    size_t numbers = 0;
    return read_animations(gltf, true, &numbers, error) &&
           read_animations(gltf, false, &numbers, error) && measure(gltf->model, error);
}
