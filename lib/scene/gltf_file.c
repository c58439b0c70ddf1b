// The container of a glTF scene: GLB chunks, JSON, and the buffers in it or beside it.
#include "base/little_endian.h"
#include "scene/gltf.h"

#include <ctype.h>
#include <stdlib.h>

enum { GLB_HEADER = 12, CHUNK_HEADER = 8, GLB_JSON = GLB_HEADER + CHUNK_HEADER };

static void unescape(char *uri)
{
    for (const char *from = uri; (*uri = *from); uri++, from++)
        if (*from == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *uri = (char)strtol((char[]){from[1], from[2], 0}, NULL, 16);
            from += 2;
        }
}

static bool fail_cut_off(size_t size, double wanted, tm_error *error)
{
    return TM_FAIL(error, "is cut off after %zu of %.0f bytes; export or copy it again", size,
                   wanted);
}

static bool fail_version(tm_error *error)
{
    return TM_FAIL(error, "is not glTF version 2; export it again as glTF 2.0");
}

static bool split_glb(tm_bytes file, tm_bytes *json, tm_bytes *rest, tm_error *error)
{
    const size_t size = file.size < GLB_HEADER ? GLB_JSON : tm_little_at(file, 8, 4);
    if (file.size < TM_MAX(size, GLB_JSON))
        return fail_cut_off(file.size, (double)TM_MAX(size, GLB_JSON), error);
    if (tm_little_at(file, 4, 4) != 2)
        return fail_version(error);
    *json = (tm_bytes){file.data + GLB_JSON, tm_little_at(file, GLB_HEADER, 4)};
    if (size < GLB_JSON || json->size > size - GLB_JSON)
        return TM_FAIL(error, "is damaged: its JSON is longer than the file; export it again");
    const size_t end = TM_MIN(size, GLB_JSON + TM_ROUND_UP(json->size, 4));
    *rest = (tm_bytes){file.data + end, size - end};
    while (json->size && !json->data[json->size - 1])
        json->size--;
    return true;
}

static bool decode_base64(tm_pool *pool, const char *text, tm_bytes *contents)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes;
    if (!TM_POOL_NEW(pool, bytes, strlen(text)))
        return false;
    *contents = (tm_bytes){bytes, 0};
    uint32_t bits = 0;
    for (size_t i = 0; text[i] && strchr(digits, text[i]); i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4)
            bytes[contents->size++] = (uint8_t)(bits >> (6 - i % 4 * 2));
    }
    return true;
}

bool tm_gltf_uri(tm_gltf *gltf, const char *uri, tm_bytes *contents, const char **name,
                 tm_error *error)
{
    tm_pool *pool = &gltf->model->pool;
    *name = NULL;
    if (strncmp(uri, "data:", 5) == 0 && strchr(uri, ','))
        return decode_base64(pool, strchr(uri, ',') + 1, contents) || TM_FAIL_MEMORY(error);
    char *copy = tm_pool_keep(pool, tm_text_copy(uri));
    if (!copy)
        return TM_FAIL_MEMORY(error);
    unescape(copy);
    *name = copy;
    return true;
}

static bool read_buffers(tm_gltf *gltf, tm_bytes rest, tm_error *error)
{
    tm_model *model = gltf->model;
    const cJSON *buffer, *buffers = tm_json_member(model->json, "buffers");
    tm_bytes *contents =
        TM_POOL_NEW(&model->pool, gltf->buffers, (size_t)cJSON_GetArraySize(buffers));
    if (!contents)
        return TM_FAIL_MEMORY(error);
    cJSON_ArrayForEach(buffer, buffers)
    {
        const char *uri = cJSON_GetStringValue(tm_json_member(buffer, "uri")), *name = NULL;
        if (!uri && rest.size > CHUNK_HEADER)
            *contents = (tm_bytes){rest.data + CHUNK_HEADER, rest.size - CHUNK_HEADER};
        if ((uri && !tm_gltf_uri(gltf, uri, contents, &name, error)) ||
            (name && !tm_model_file(model, name, contents, error)))
            return false;
        const double wanted = tm_gltf_number_or(tm_json_member(buffer, "byteLength"), 0);
        if ((double)contents->size < wanted) {
            fail_cut_off(contents->size, wanted, error);
            return TM_FAIL_AT(error, "%s", name ? name : "its binary data");
        }
        contents++;
    }
    return true;
}

static bool is_understood(const cJSON *name)
{
    return tm_gltf_says(name, "KHR_materials_unlit") || tm_gltf_says(name, "KHR_lights_punctual") ||
           tm_gltf_says(name, "KHR_texture_transform") ||
           tm_gltf_says(name, "KHR_materials_transmission") ||
           tm_gltf_says(name, "KHR_mesh_quantization") ||
           tm_gltf_says(name, "KHR_materials_emissive_strength") ||
           tm_gltf_says(name, "KHR_materials_pbrSpecularGlossiness");
}

static bool check_features(tm_model *model, tm_error *error)
{
    const cJSON *name;
    if (tm_gltf_text_or(tm_json_member(tm_json_member(model->json, "asset"), "version"), "")[0] !=
        '2')
        return fail_version(error);
    cJSON_ArrayForEach(name, tm_json_member(model->json, "extensionsRequired"))
    {
        if (!is_understood(name))
            return TM_FAIL(error, "needs the extension %s; export it without",
                           tm_gltf_text_or(name, "?"));
    }
    cJSON_ArrayForEach(name, tm_json_member(model->json, "extensionsUsed"))
    {
        if (!is_understood(name))
            TM_MODEL_NOTE(model, "the extension %s", tm_gltf_text_or(name, "?"));
    }
    return true;
}

bool tm_gltf_open(tm_gltf *gltf, tm_bytes file, tm_error *error)
{
    tm_bytes json = file, rest = {0};
    if (tm_bytes_match(file, 0, "glTF") && !split_glb(file, &json, &rest, error))
        return false;
    if (json.size > TM_JSON_LIMIT)
        return TM_FAIL(error, "has over 16 MB of JSON; export it as .glb");
    size_t end = json.size;
    while (end && isspace(json.data[end - 1]))
        end--;
    if (!end || json.data[end - 1] != '}')
        return TM_FAIL(error, "is cut off in its JSON; export or copy it again");
    return tm_json_parse(json, &gltf->model->json, error) && check_features(gltf->model, error) &&
           read_buffers(gltf, rest, error);
}
