#include "scene/obj.h"

#include <string.h>

bool tm_obj_find_material(tm_model *model, tm_buffer *list, const char *name, unsigned *index,
                          tm_error *error)
{
    const tm_obj_material *known = (const tm_obj_material *)list->data;
    const size_t count = list->size / sizeof *known;
    for (*index = 0; *index < count; ++*index)
        if (strcmp(known[*index].material.name, name) == 0)
            return true;
    const tm_obj_material added = {.material = {
                                       .name = tm_pool_keep(&model->pool, tm_text_copy(name)),
                                       .color = {0.6F, 0.6F, 0.6F},
                                       .opacity = 1,
                                       .roughness = 0.5,
                                       .two_sided = true, // OBJ does not say
                                       .blends = true,
                                       .uv_transform = TM_IDENTITY,
                                   }};
    if (!added.material.name)
        return TM_FAIL_MEMORY(error);
    tm_put(list, &added, sizeof added);
    return tm_buffer_check(list, error) &&
           tm_model_check_limit(count, TM_MODEL_MAX_MATERIALS, "materials", error);
}

// One number stands for a grey.
static void read_color(tm_obj_lines *lines, tm_vector *color)
{
    double parts[3];
    const size_t count = tm_obj_numbers(lines, parts, 3);
    if (count)
        *color = (tm_vector){parts[0], parts[count == 3], parts[count == 3 ? 2 : 0]};
}

// Options, each with numbers or one word, come before the file's name.
static const char *read_map(tm_model *model, tm_obj_lines *lines, tm_material *material)
{
    for (;;) {
        lines->rest += strspn(lines->rest, " \t");
        if (lines->rest[0] != '-' || !strpbrk(lines->rest, " \t"))
            break;
        const char *option = tm_obj_word(lines);
        double unused[3];
        if (tm_obj_numbers(lines, unused, 3))
            continue;
        const char *value = tm_obj_word(lines);
        if (tm_caseless_equal(option, "-clamp") && tm_caseless_equal(value, "on"))
            material->wraps[0] = material->wraps[1] = TM_WRAP_CLAMP;
    }
    const char *name = tm_obj_rest(lines);
    return *name ? tm_pool_keep(&model->pool, tm_text_copy(name)) : NULL;
}

static void read_statement(tm_model *model, const char *word, tm_obj_lines *lines,
                           tm_obj_material *it)
{
    tm_material *material = &it->material;
    double clearness;
    it->has_color |= tm_caseless_equal(word, "Kd");
    if (tm_caseless_equal(word, "Kd"))
        read_color(lines, &material->color);
    else if (tm_caseless_equal(word, "Ke"))
        read_color(lines, &material->emission);
    else if (tm_caseless_equal(word, "d"))
        tm_obj_numbers(lines, &material->opacity, 1);
    else if (tm_caseless_equal(word, "Tr") && tm_obj_numbers(lines, &clearness, 1))
        material->opacity = 1 - clearness;
    else if (tm_caseless_equal(word, "Pr"))
        tm_obj_numbers(lines, &material->roughness, 1);
    else if (tm_caseless_equal(word, "Pm"))
        tm_obj_numbers(lines, &material->metallic, 1);
    else if (tm_caseless_equal(word, "map_Kd"))
        it->color_map = read_map(model, lines, material);
    else if (tm_caseless_equal(word, "map_Ke") || tm_caseless_equal(word, "map_emissive"))
        it->emission_map = read_map(model, lines, material);
    // Blender writes a normal map as map_Bump, which gives way to a true one.
    else if (tm_caseless_equal(word, "norm") || tm_caseless_equal(word, "map_Kn") ||
             (!it->normal_map &&
              (tm_caseless_equal(word, "map_Bump") || tm_caseless_equal(word, "bump"))))
        it->normal_map = read_map(model, lines, material);
}

bool tm_obj_read_library(tm_model *model, tm_buffer *list, const char *name, tm_error *error)
{
    tm_obj_lines lines = {0};
    if (!tm_model_file(model, name, &lines.text.bytes, &(tm_error){0})) {
        TM_MODEL_NOTE(model, "the materials in %s (it cannot be read)", name);
        return true;
    }
    bool ok = true, has_material = false;
    unsigned current = 0;
    for (const char *word; ok && (word = tm_obj_next_line(&lines));) {
        if (tm_caseless_equal(word, "newmtl"))
            ok = has_material =
                tm_obj_find_material(model, list, tm_obj_rest(&lines), &current, error);
        else if (has_material)
            read_statement(model, word, &lines, (tm_obj_material *)list->data + current);
    }
    ok = ok && tm_buffer_check(&lines.line, error);
    tm_buffer_free(&lines.line);
    return ok;
}

static bool read_picture(tm_model *model, const tm_material *material, const char *name,
                         const tm_picture **picture, tm_error *error)
{
    return !name || tm_model_picture(model, name, (tm_bytes){0}, picture, error) ||
           TM_FAIL_AT(error, "the texture of \"%s\"", material->name);
}

bool tm_obj_use_material(tm_model *model, const tm_obj_material *source, tm_material *material,
                         tm_error *error)
{
    *material = source->material;
    tm_material_settle(material);
    const char *map = material->only_emits ? source->emission_map : source->color_map;
    const char *glow = material->only_emits ? NULL : source->emission_map;
    // A texture replaces the colour, where in glTF it would be multiplied by it.
    if (map)
        material->color = (tm_vector){1, 1, 1};
    if (glow)
        material->emission = (tm_vector){1, 1, 1};
    return read_picture(model, material, map, &material->texture, error) &&
           read_picture(model, material, glow, &material->emission_map, error) &&
           read_picture(model, material, source->normal_map, &material->normal_map, error);
}
