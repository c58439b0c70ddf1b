// The stages of reading glTF 2: the file and its buffers, then materials, nodes and animation.
#ifndef TM_SCENE_GLTF_H
#define TM_SCENE_GLTF_H

#include "scene/model.h"

#include <string.h>

typedef struct {
    tm_model *model; // keeps the JSON
    tm_bytes *buffers;
    tm_node *nodes[TM_MODEL_MAX_NODES]; // by their numbers in the file; NULL if not in the scene
} tm_gltf;

bool tm_gltf_read(tm_bytes file, tm_model *model, tm_error *error);

// Parses the JSON, checks what it needs, and fetches its buffers.
bool tm_gltf_open(tm_gltf *gltf, tm_bytes file, tm_error *error);

// Gives the bytes of a `data:` URI, with `name` NULL; else only the name of the file.
bool tm_gltf_uri(tm_gltf *gltf, const char *uri, tm_bytes *contents, const char **name,
                 tm_error *error);

// The item that the object's `key` picks from the file's `list`.
bool tm_gltf_item(const tm_gltf *gltf, const cJSON *object, const char *key, const char *list,
                  const cJSON **item, tm_error *error);

// A whole number that is 0 if it is left out.
bool tm_gltf_size(const cJSON *object, const char *key, size_t *size, tm_error *error);

// The bytes of the object's "bufferView", from its "byteOffset" on. `stride` may be NULL.
bool tm_gltf_view(const tm_gltf *gltf, const cJSON *object, tm_bytes *contents, size_t *stride,
                  tm_error *error);

typedef struct {
    size_t count; // 0 if there is no such accessor
    unsigned width, type;
    bool is_normalised;
    const uint8_t *data; // NULL for zeros
    size_t stride;
    size_t sparse_count;
    unsigned sparse_type;
    const uint8_t *sparse_indices, *sparse_values;
} tm_accessor;

enum { TM_GLTF_MATRIX = 16 };

// The accessor that the object's `key` names, if any. Its elements must have `width` numbers.
bool tm_gltf_accessor(const tm_gltf *gltf, const cJSON *object, const char *key, unsigned width,
                      tm_accessor *accessor, tm_error *error);

// Gives zeros for an element past the end.
void tm_accessor_read(const tm_accessor *accessor, size_t element, double *values);

// The primitive's material among the model's, read at its first use.
bool tm_gltf_material(tm_gltf *gltf, const cJSON *primitive, unsigned *index, tm_error *error);

// Both take a node, which may have no mesh.
bool tm_gltf_count_triangles(const tm_gltf *gltf, const cJSON *node, size_t *count,
                             tm_error *error);
bool tm_gltf_mesh(tm_gltf *gltf, const cJSON *node, tm_mesh *mesh, tm_error *error);

// The joints and weights of a primitive's vertices, in sets of four.
typedef struct {
    size_t count;
    tm_accessor joints[TM_MODEL_MAX_INFLUENCES / 4], weights[TM_MODEL_MAX_INFLUENCES / 4];
} tm_gltf_influences;

// Gives the mesh the joints of the node's skin, if it has one.
bool tm_gltf_skin(tm_gltf *gltf, const cJSON *node, tm_mesh *mesh, tm_error *error);
bool tm_gltf_find_influences(tm_gltf *gltf, const cJSON *attributes, tm_gltf_influences *found,
                             tm_error *error);
bool tm_gltf_binding(const tm_gltf_influences *influences, size_t vertex, size_t joint_count,
                     tm_binding *binding, tm_error *error);

bool tm_gltf_animations(tm_gltf *gltf, tm_error *error);

#define TM_GLTF_DAMAGED(error, format, ...)                                                        \
    TM_FAIL(error, "is damaged: " format "; export it again", __VA_ARGS__)

// Lenient access to the JSON. Anything may be NULL.

// Numbers in glTF are floats, and one beyond their range counts as none.
static inline double tm_gltf_number_or(const cJSON *value, double otherwise)
{
    return cJSON_IsNumber(value) && fabs(value->valuedouble) < 1e38 ? value->valuedouble
                                                                    : otherwise;
}

static inline double tm_gltf_element(const cJSON *object, const char *key, int index,
                                     double otherwise)
{
    return tm_gltf_number_or(cJSON_GetArrayItem(tm_json_member(object, key), index), otherwise);
}

static inline tm_vector tm_gltf_vector(const cJSON *object, const char *key, double otherwise)
{
    return (tm_vector){tm_gltf_element(object, key, 0, otherwise),
                       tm_gltf_element(object, key, 1, otherwise),
                       tm_gltf_element(object, key, 2, otherwise)};
}

static inline const char *tm_gltf_text_or(const cJSON *value, const char *otherwise)
{
    return cJSON_IsString(value) && *value->valuestring ? value->valuestring : otherwise;
}

static inline bool tm_gltf_says(const cJSON *value, const char *word)
{
    return strcmp(tm_gltf_text_or(value, ""), word) == 0;
}

// The item that a JSON number picks, or NULL.
static inline const cJSON *tm_gltf_pick(const cJSON *array, const cJSON *index)
{
    return cJSON_GetArrayItem(array, (int)tm_clamp(tm_gltf_number_or(index, -1), -1, INT32_MAX));
}

// The node that a JSON number picks, or NULL.
static inline tm_node *tm_gltf_node(const tm_gltf *gltf, const cJSON *index)
{
    const double number = tm_gltf_number_or(index, TM_NONE);
    return number >= 0 && number < TM_MODEL_MAX_NODES ? gltf->nodes[(size_t)number] : NULL;
}

static inline const cJSON *tm_gltf_extension(const cJSON *object, const char *name)
{
    return tm_json_member(tm_json_member(object, "extensions"), name);
}

#endif
