// The faces are gathered first, since those of an object may lie anywhere in the file.
#include "scene/obj.h"

#include "image/srgb.h"
#include "scene/mesh_builder.h"
#include "scene/polygon.h"

#include <stdlib.h>
#include <string.h>

enum { POSITION, UV, NORMAL, LISTS };

// Counted from 1; 0 where a corner has none.
typedef struct {
    size_t of[LISTS];
} reference;

typedef struct {
    size_t first, count; // of the references
    size_t node;
    unsigned material;
    int line;
} face;

typedef struct {
    tm_model *model;
    tm_obj_lines lines;
    tm_buffer vectors[LISTS], references, faces, materials;
    tm_buffer colors; // for each position, as the file has it; negative if it has none
    double brightest; // of their samples, or negative
    size_t triangle_count;
    unsigned material;
    const char *object; // the name for the next face's node, if that has changed
    size_t node;
} reader;

static bool read_vector(reader *it, int list, tm_error *error)
{
    double parts[7] = {0};
    const size_t count = tm_obj_numbers(&it->lines, parts, TM_COUNT(parts));
    if (count < (list == UV ? 1U : 3U))
        return TM_FAIL(error, "lacks a number, or has one that cannot be read; export it again");
    if (list == POSITION) {
        const tm_vector color = {count >= 6 ? fmax(parts[3], 0) : -1, parts[4], parts[5]};
        if (count >= 6)
            it->brightest = fmax(it->brightest, fmax(color.x, fmax(color.y, color.z)));
        tm_put(&it->colors, &color, sizeof color);
    }
    const double weight = list == POSITION && count == 4 ? parts[3] : 1;
    const tm_vector vector = {parts[0] / weight, parts[1] / weight, parts[2] / weight};
    tm_put(&it->vectors[list], &vector, sizeof vector);
    return tm_buffer_check(&it->vectors[list], error) && tm_buffer_check(&it->colors, error);
}

// As in 7, 7/2, 7//3 or 7/2/3. A negative number counts back from the latest.
static bool read_reference(const reader *it, char *word, reference *corner, tm_error *error)
{
    char *at = word;
    for (int list = 0; list < LISTS && *at; list++, at += *at == '/') {
        const long known = (long)(it->vectors[list].size / sizeof(tm_vector));
        const long number = strtol(at, &at, 10);
        if (number < -known)
            return TM_FAIL(error, "\"%.40s\" counts back too far; export it again", word);
        corner->of[list] = (size_t)(number < 0 ? known + 1 + number : number);
    }
    return (!*at && corner->of[POSITION]) ||
           TM_FAIL(error, "\"%.40s\" is not a corner of a face; export it again", word);
}

// Objects and groups become nodes, and those of one name the same node.
static bool enter_node(reader *it, tm_error *error)
{
    tm_model *model = it->model;
    const char *name = it->object;
    it->object = NULL;
    for (it->node = 0; it->node < model->node_count; it->node++)
        if (strcmp(model->nodes[it->node].name, name) == 0)
            return true;
    if (model->node_count == TM_MODEL_MAX_NODES)
        return TM_FAIL(error, "has over %d objects and groups; join some", TM_MODEL_MAX_NODES);
    model->nodes[model->node_count++] =
        (tm_node){name, TM_NONE, .has_matrix = true, .matrix = TM_IDENTITY};
    return true;
}

static bool read_face(reader *it, tm_error *error)
{
    face added = {.first = it->references.size / sizeof(reference),
                  .material = it->material,
                  .line = it->lines.number};
    for (char *word; *(word = tm_obj_word(&it->lines)) && *word != '#'; added.count++) {
        reference corner = {0};
        if (!read_reference(it, word, &corner, error))
            return false;
        // Past the limit, faces are only counted for the message.
        if (it->triangle_count + added.count < TM_MODEL_MAX_TRIANGLES + 2)
            tm_put(&it->references, &corner, sizeof corner);
    }
    if (added.count < 3) {
        it->references.size = added.first * sizeof(reference);
        TM_MODEL_NOTE(it->model, "points and lines");
        return true;
    }
    it->triangle_count += added.count - 2;
    if (it->triangle_count > TM_MODEL_MAX_TRIANGLES)
        return true;
    if (it->object && !enter_node(it, error))
        return false;
    added.node = it->node;
    tm_put(&it->faces, &added, sizeof added);
    return tm_buffer_check(&it->references, error) && tm_buffer_check(&it->faces, error);
}

static bool read_statement(reader *it, const char *word, tm_error *error)
{
    static const char *const list_words[LISTS] = {"v", "vt", "vn"};
    for (int list = 0; list < LISTS; list++)
        if (strcmp(word, list_words[list]) == 0)
            return read_vector(it, list, error);
    if (strcmp(word, "f") == 0)
        return read_face(it, error);
    if (strcmp(word, "l") == 0 || strcmp(word, "p") == 0)
        TM_MODEL_NOTE(it->model, "points and lines");
    const char *name = tm_obj_rest(&it->lines);
    if (strcmp(word, "usemtl") == 0)
        return tm_obj_find_material(it->model, &it->materials, name, &it->material, error);
    if (!*name)
        return true;
    if (strcmp(word, "mtllib") == 0)
        return tm_obj_read_library(it->model, &it->materials, name, error);
    if (strcmp(word, "o") == 0 || strcmp(word, "g") == 0)
        return (it->object = tm_pool_keep(&it->model->pool, tm_text_copy(name))) ||
               TM_FAIL_MEMORY(error);
    return true;
}

// Vertex colours are in sRGB. Most programs count them to 1, and some to 255.
static tm_vector color_of(const reader *it, size_t position)
{
    const tm_vector stored = ((const tm_vector *)it->colors.data)[position];
    if (stored.x < 0)
        return (tm_vector){1, 1, 1};
    const tm_vector color = tm_saturate(tm_scale(stored, it->brightest >= 2 ? 1 / 255.0 : 1));
    return (tm_vector){tm_light_of_level(color.x), tm_light_of_level(color.y),
                       tm_light_of_level(color.z)};
}

static bool find_corner(const reader *it, reference source, tm_corner *corner, tm_error *error)
{
    tm_vector found[LISTS] = {[UV] = {.y = 1}};
    for (int list = 0; list < LISTS; list++) {
        const size_t known = it->vectors[list].size / sizeof(tm_vector);
        if (source.of[list] > known && (known || list == POSITION))
            return TM_FAIL(error, "a face names number %zu of %zu; export it again",
                           source.of[list], known);
        if (source.of[list] && known)
            found[list] = ((const tm_vector *)it->vectors[list].data)[source.of[list] - 1];
    }
    // V counts from the picture's bottom here.
    *corner = (tm_corner){{found[POSITION]},
                          found[NORMAL],
                          {found[UV].x, 1 - found[UV].y},
                          color_of(it, source.of[POSITION] - 1),
                          .opacity = 1};
    return true;
}

static bool use_material(reader *it, const face *source, tm_error *error)
{
    tm_material *material = &it->model->materials[source->material];
    const tm_obj_material *listed = (const tm_obj_material *)it->materials.data + source->material;
    if (!material->name && !tm_obj_use_material(it->model, listed, material, error))
        return false;
    if (it->brightest >= 0 && !listed->has_color)
        material->color = (tm_vector){1, 1, 1};
    if (material->texture && !((const reference *)it->references.data)[source->first].of[UV])
        TM_MODEL_NOTE(it->model, "the texture of \"%s\" on a mesh without UVs", material->name);
    return true;
}

static bool add_face(const reader *it, const face *source, tm_mesh_builder *builder,
                     tm_error *error)
{
    const reference *references = (const reference *)it->references.data + source->first;
    tm_vector *outline = calloc(source->count, sizeof *outline);
    size_t *order = calloc(3 * source->count, sizeof *order);
    tm_corner corners[3];
    bool ok = (outline && order) || TM_FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < source->count; i++)
        if ((ok = find_corner(it, references[i], corners, error)))
            outline[i] = corners->places[0];
    ok = ok && tm_polygon_cut(outline, source->count, order, error);
    for (size_t i = 0; ok && i < 3 * (source->count - 2); i++)
        ok = find_corner(it, references[order[i]], &corners[i % 3], error) &&
             (i % 3 < 2 || tm_mesh_add(builder, corners, source->material, error));
    free(outline);
    free(order);
    return ok || TM_FAIL_AT(error, "line %d", source->line);
}

static bool build_mesh(reader *it, size_t node, tm_error *error)
{
    const face *faces = (const face *)it->faces.data;
    const size_t count = it->faces.size / sizeof *faces;
    tm_mesh_builder builder = {.model = it->model, .mesh = &it->model->nodes[node].mesh};
    size_t triangles = 0;
    for (size_t i = 0; i < count; i++)
        triangles += faces[i].node == node ? faces[i].count - 2 : 0;
    bool ok = tm_mesh_begin(&builder, triangles, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = faces[i].node != node ||
             (use_material(it, &faces[i], error) && add_face(it, &faces[i], &builder, error));
    return ok && tm_mesh_finish(&builder, error);
}

static bool read_scene(reader *it, tm_error *error)
{
    tm_model *model = it->model;
    if (!TM_POOL_NEW(&model->pool, model->nodes, TM_MODEL_MAX_NODES))
        return TM_FAIL_MEMORY(error);
    if (!tm_obj_find_material(model, &it->materials, "DefaultMaterial", &it->material, error))
        return false;
    for (const char *word; (word = tm_obj_next_line(&it->lines));)
        if (!read_statement(it, word, error))
            return TM_FAIL_AT(error, "line %d", it->lines.number);
    if (!tm_buffer_check(&it->lines.line, error) ||
        !tm_model_check_limit(it->triangle_count, TM_MODEL_MAX_TRIANGLES, "triangles", error))
        return false;
    model->frames = 1;
    model->material_count = it->materials.size / sizeof(tm_obj_material);
    if (!TM_POOL_NEW(&model->pool, model->materials, model->material_count))
        return TM_FAIL_MEMORY(error);
    for (size_t node = 0; node < model->node_count; node++)
        if (!build_mesh(it, node, error))
            return false;
    return true;
}

bool tm_obj_read(tm_bytes file, tm_model *model, tm_error *error)
{
    reader it = {model, .lines.text.bytes = file, .brightest = -1, .object = "default"};
    const bool ok = read_scene(&it, error);
    tm_buffer *const buffers[] = {
        &it.lines.line, &it.vectors[POSITION], &it.vectors[UV], &it.vectors[NORMAL], &it.references,
        &it.faces,      &it.materials,         &it.colors};
    for (size_t i = 0; i < TM_COUNT(buffers); i++)
        tm_buffer_free(buffers[i]);
    return ok;
}
