// Finds a glTF file's numbers in its buffers. Every range is checked here, before any is read.
#include "base/little_endian.h"
#include "scene/gltf.h"

enum { BYTE = 5120, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, UNSIGNED_INT = 5125, FLOAT };

bool tm_gltf_item(const tm_gltf *gltf, const cJSON *object, const char *key, const char *list,
                  const cJSON **item, tm_error *error)
{
    *item = tm_gltf_pick(tm_json_member(gltf->model->json, list), tm_json_member(object, key));
    return cJSON_IsObject(*item) ||
           TM_GLTF_DAMAGED(error, "a \"%s\" names none of its \"%s\"", key, list);
}

bool tm_gltf_size(const cJSON *object, const char *key, size_t *size, tm_error *error)
{
    const cJSON *value = tm_json_member(object, key);
    const double number = value ? tm_gltf_number_or(value, -1) : 0;
    if (number < 0 || number > (double)TM_MODEL_MAX_FILE_BYTES || number != floor(number))
        return TM_GLTF_DAMAGED(error, "a \"%s\" is not a whole number in range", key);
    *size = (size_t)number;
    return true;
}

bool tm_gltf_view(const tm_gltf *gltf, const cJSON *object, tm_bytes *contents, size_t *stride,
                  tm_error *error)
{
    const cJSON *view, *buffer;
    size_t number, start, size, skipped;
    if (!tm_gltf_item(gltf, object, "bufferView", "bufferViews", &view, error) ||
        !tm_gltf_item(gltf, view, "buffer", "buffers", &buffer, error) ||
        !tm_gltf_size(view, "buffer", &number, error) ||
        !tm_gltf_size(view, "byteOffset", &start, error) ||
        !tm_gltf_size(view, "byteLength", &size, error) ||
        !tm_gltf_size(object, "byteOffset", &skipped, error) ||
        (stride && !tm_gltf_size(view, "byteStride", stride, error)))
        return false;
    const tm_bytes whole = gltf->buffers[number];
    if (start + size > whole.size || skipped >= size)
        return TM_GLTF_DAMAGED(error, "a view reaches outside buffer %zu", number);
    *contents = (tm_bytes){whole.data + start + skipped, size - skipped};
    return true;
}

static size_t size_of(unsigned type)
{
    return type <= UNSIGNED_BYTE ? 1 : type <= UNSIGNED_SHORT ? 2 : 4;
}

static bool read_type(const cJSON *object, unsigned *type, tm_error *error)
{
    size_t number;
    if (!tm_gltf_size(object, "componentType", &number, error))
        return false;
    *type = (unsigned)number;
    return (number >= BYTE && number <= UNSIGNED_SHORT) || number == UNSIGNED_INT ||
           number == FLOAT || TM_GLTF_DAMAGED(error, "there is no component type %zu", number);
}

// Without a `stride`, the elements lie close together.
static bool find_elements(const tm_gltf *gltf, const cJSON *object, size_t count, size_t size,
                          const uint8_t **data, size_t *stride, tm_error *error)
{
    tm_bytes view;
    if (!tm_gltf_view(gltf, object, &view, stride, error))
        return false;
    if (stride && !*stride)
        *stride = size;
    *data = view.data;
    return !count || (uint64_t)(count - 1) * (stride ? *stride : size) + size <= view.size ||
           TM_GLTF_DAMAGED(error, "%zu elements reach outside their view", count);
}

static bool find_sparse(const tm_gltf *gltf, const cJSON *sparse, tm_accessor *it, tm_error *error)
{
    const cJSON *indices = tm_json_member(sparse, "indices");
    return tm_gltf_size(sparse, "count", &it->sparse_count, error) &&
           read_type(indices, &it->sparse_type, error) &&
           find_elements(gltf, indices, it->sparse_count, size_of(it->sparse_type),
                         &it->sparse_indices, NULL, error) &&
           find_elements(gltf, tm_json_member(sparse, "values"), it->sparse_count,
                         it->width * size_of(it->type), &it->sparse_values, NULL, error);
}

bool tm_gltf_accessor(const tm_gltf *gltf, const cJSON *object, const char *key, unsigned width,
                      tm_accessor *accessor, tm_error *error)
{
    static const char *const shapes[] = {"",     "SCALAR", "VEC2",
                                         "VEC3", "VEC4",   [TM_GLTF_MATRIX] = "MAT4"};
    const cJSON *source;
    *accessor = (tm_accessor){.width = width};
    if (!tm_json_member(object, key))
        return true;
    if (!tm_gltf_item(gltf, object, key, "accessors", &source, error) ||
        !tm_gltf_size(source, "count", &accessor->count, error) ||
        !read_type(source, &accessor->type, error))
        return false;
    if (!tm_gltf_says(tm_json_member(source, "type"), shapes[width]))
        return TM_GLTF_DAMAGED(error, "a \"%s\" is not of the type %s", key, shapes[width]);
    accessor->is_normalised = cJSON_IsTrue(tm_json_member(source, "normalized"));
    const cJSON *sparse = tm_json_member(source, "sparse");
    return (!tm_json_member(source, "bufferView") ||
            find_elements(gltf, source, accessor->count, width * size_of(accessor->type),
                          &accessor->data, &accessor->stride, error)) &&
           (!sparse || find_sparse(gltf, sparse, accessor, error));
}

static double number_at(const uint8_t *at, unsigned type, bool is_normalised)
{
    const uint32_t bits = tm_little_at((tm_bytes){at, size_of(type)}, 0, size_of(type));
    if (type >= UNSIGNED_INT) {
        float real;
        memcpy(&real, &bits, sizeof real);
        return type == FLOAT ? (double)real : bits;
    }
    const double range = size_of(type) == 1 ? 256 : 65536;
    const bool is_signed = type == BYTE || type == SHORT;
    double number = bits;
    if (is_signed && number >= range / 2)
        number -= range;
    return is_normalised ? fmax(number / ((is_signed ? range / 2 : range) - 1), -1) : number;
}

// The indices of sparse elements rise.
static const uint8_t *find_element(const tm_accessor *it, size_t element)
{
    for (size_t low = 0, high = it->sparse_count; low < high;) {
        const size_t middle = (low + high) / 2;
        const double index = number_at(it->sparse_indices + middle * size_of(it->sparse_type),
                                       it->sparse_type, false);
        if (index == (double)element)
            return it->sparse_values + middle * it->width * size_of(it->type);
        if (index < (double)element)
            low = middle + 1;
        else
            high = middle;
    }
    return it->data ? it->data + element * it->stride : NULL;
}

void tm_accessor_read(const tm_accessor *accessor, size_t element, double *values)
{
    const uint8_t *at = element < accessor->count ? find_element(accessor, element) : NULL;
    for (size_t i = 0; i < accessor->width; i++)
        values[i] = at ? number_at(at + i * size_of(accessor->type), accessor->type,
                                   accessor->is_normalised)
                       : 0;
}
