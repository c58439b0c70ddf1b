#include "scene/model.h"

#include "base/path.h"
#include "base/text.h"
#include "image/srgb.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    tm_picture *picture;
} named_picture;

static void put_note(tm_buffer *notes, char *line)
{
    enum { MOST_BYTES = 32768 };
    static const char more[] = "more, which is not listed\n";
    const char *known = notes->size ? (const char *)notes->data : "";
    for (char *at = line; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    if (strstr(known, line) || strstr(known, more))
        return;
    if (notes->size + strlen(line) > MOST_BYTES)
        tm_put_text(notes, "%s", more);
    else
        tm_put_text(notes, "%s\n", line);
}

void tm_model_take_note(tm_model *model, char *line)
{
    if (line)
        put_note(&model->notes, line);
    else
        model->notes.out_of_memory = true;
    free(line);
}

bool tm_model_check_limit(size_t count, size_t most, const char *what, tm_error *error)
{
    return count <= most || TM_FAIL(error, "has %zu %s, and the limit is %zu; simplify the scene",
                                    count, what, most);
}

bool tm_model_reserve_materials(tm_model *model, size_t more)
{
    tm_material *materials;
    if (!TM_POOL_NEW(&model->pool, materials, model->material_count + more))
        return false;
    model->materials =
        memcpy(materials, model->materials, model->material_count * sizeof *materials);
    return true;
}

void tm_node_strip(tm_node *node)
{
    node->half_width = 0;
    node->is_sun = node->is_lamp = false;
    node->properties = NULL;
}

void tm_material_settle(tm_material *material)
{
    material->color = tm_saturate(material->color);
    material->emission = tm_saturate(material->emission);
    material->opacity = tm_clamp(material->opacity, 0, 1);
    material->metallic = tm_clamp(material->metallic, 0, 1);
    material->roughness = tm_clamp(material->roughness, 0, 1);
    material->only_emits = tm_length(material->color) == 0 && tm_length(material->emission) > 0;
    if (material->only_emits) {
        material->color = material->emission;
        material->emission = (tm_vector){0};
        material->unlit = true;
    }
}

bool tm_model_file(tm_model *model, const char *name, tm_bytes *contents, tm_error *error)
{
    char *path = tm_pool_keep(&model->pool, tm_path_named_in("", name));
    if (!path)
        return TM_FAIL_MEMORY(error);
    // Scenes often name a folder that only the artist's machine has.
    const char *bare = tm_path_name(path);
    tm_error unused;
    const tm_model_source *source = &model->source;
    return source->read(source->context, path, contents, error) ||
           (bare != path && source->read(source->context, bare, contents, &unused)) ||
           TM_FAIL_AT(error, "%s", name);
}

bool tm_model_picture(tm_model *model, const char *name, tm_bytes embedded,
                      const tm_picture **picture, tm_error *error)
{
    if (model->source.skips_pictures)
        return true;
    const named_picture *known = (const named_picture *)model->pictures.data;
    for (size_t i = 0; i < model->pictures.size / sizeof *known; i++)
        if (strcmp(known[i].name, name) == 0) {
            *picture = known[i].picture;
            return true;
        }
    named_picture added = {.name = tm_pool_keep(&model->pool, tm_text_copy(name))};
    if (!added.name || !TM_POOL_NEW(&model->pool, added.picture, 1))
        return TM_FAIL_MEMORY(error);
    tm_bytes file = embedded;
    if (!file.size && !tm_model_file(model, name, &file, error))
        return false;
    if (!tm_picture_read(file, added.picture, error))
        return TM_FAIL_AT(error, "%s", name);
    if (added.picture->later_frames)
        TM_MODEL_NOTE(model, "the later frames of %s", name);
    tm_put(&model->pictures, &added, sizeof added);
    *picture = added.picture;
    if (tm_buffer_check(&model->pictures, error))
        return true;
    tm_picture_free(added.picture);
    return false;
}

void tm_model_free(tm_model *model)
{
    const named_picture *known = (const named_picture *)model->pictures.data;
    for (size_t i = 0; i < model->pictures.size / sizeof *known; i++)
        tm_picture_free(known[i].picture);
    tm_buffer_free(&model->pictures);
    tm_buffer_free(&model->notes);
    cJSON_Delete(model->json);
    tm_pool_free(&model->pool);
}

tm_triangle *tm_model_next_face(const tm_model *model, tm_face_walk *walk)
{
    for (; walk->node < model->node_count; walk->node++, walk->triangle = 0)
        if (walk->triangle < model->nodes[walk->node].mesh.triangle_count)
            return &model->nodes[walk->node].mesh.triangles[walk->triangle++];
    return NULL;
}

tm_box tm_triangle_uv_box(const tm_triangle *triangle)
{
    tm_box box = TM_EMPTY_BOX;
    for (int i = 0; i < 3; i++)
        tm_box_add(&box, (tm_vector){triangle->uv[i].u, triangle->uv[i].v, 0});
    return box;
}

bool tm_triangle_is_smooth(const tm_triangle *triangle)
{
    const tm_vector *normal = triangle->normal;
    return fmin(tm_dot(normal[0], normal[1]), tm_dot(normal[0], normal[2])) < 0.999;
}

static double encode(double light)
{
    return tm_level_of_light(tm_clamp(light, 0, 1));
}

static double decode(uint8_t sample)
{
    return tm_light_of_level(sample / 255.0);
}

tm_vector tm_srgb_of(tm_vector light)
{
    return (tm_vector){encode(light.x), encode(light.y), encode(light.z)};
}

tm_rgba tm_color_from_light(tm_vector light)
{
    const tm_vector color = tm_scale(tm_srgb_of(light), 255);
    return (tm_rgba){(uint8_t)lround(color.x), (uint8_t)lround(color.y), (uint8_t)lround(color.z),
                     TM_OPAQUE};
}

tm_vector tm_light_from_color(tm_rgba color)
{
    return (tm_vector){decode(color.r), decode(color.g), decode(color.b)};
}
