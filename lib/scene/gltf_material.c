#include "scene/gltf.h"

enum { CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static bool read_image(tm_gltf *gltf, const cJSON *texture, const tm_picture **picture,
                       tm_error *error)
{
    const cJSON *image;
    tm_bytes embedded = {0};
    const char *name = NULL;
    if (gltf->model->source.skips_pictures)
        return true;
    if (!tm_gltf_item(gltf, texture, "source", "images", &image, error))
        return false;
    const char *uri = tm_gltf_text_or(tm_json_member(image, "uri"), NULL);
    if (uri ? !tm_gltf_uri(gltf, uri, &embedded, &name, error)
            : !tm_gltf_view(gltf, image, &embedded, NULL, error))
        return false;
    if (!name)
        name = tm_pool_keep(&gltf->model->pool,
                            tm_format("image %g", tm_json_member(texture, "source")->valuedouble));
    return name ? tm_model_picture(gltf->model, name, embedded, picture, error)
                : TM_FAIL_MEMORY(error);
}

static tm_transform uv_transform_of(const cJSON *moved)
{
    const double angle = tm_gltf_number_or(tm_json_member(moved, "rotation"), 0);
    const tm_vector scale = tm_gltf_vector(moved, "scale", 1);
    return (tm_transform){.x = tm_scale((tm_vector){cos(angle), -sin(angle), 0}, scale.x),
                          .y = tm_scale((tm_vector){sin(angle), cos(angle), 0}, scale.y),
                          .origin = tm_gltf_vector(moved, "offset", 0)};
}

static tm_wrap wrap_of(const cJSON *sampler, const char *key)
{
    const double mode = tm_gltf_number_or(tm_json_member(sampler, key), 0);
    return mode == CLAMP_TO_EDGE     ? TM_WRAP_CLAMP
           : mode == MIRRORED_REPEAT ? TM_WRAP_MIRROR
                                     : TM_WRAP_REPEAT;
}

// All of a material's textures follow the UVs of the `first`, which this sets if it is NULL.
static bool read_texture(tm_gltf *gltf, const cJSON *use, const cJSON **first,
                         tm_material *material, const tm_picture **picture, tm_error *error)
{
    tm_model *model = gltf->model;
    const cJSON *texture, *moved = tm_gltf_extension(use, "KHR_texture_transform");
    size_t uv_set;
    if (!use || (*first && model->source.skips_pictures))
        return true;
    if (!tm_gltf_item(gltf, use, "index", "textures", &texture, error) ||
        !tm_gltf_size(tm_json_member(moved, "texCoord") ? moved : use, "texCoord", &uv_set, error))
        return false;
    if (*first && uv_set != material->uv_set) {
        TM_MODEL_NOTE(model, "the second UV map of \"%s\"", material->name);
        return true;
    }
    if (!tm_json_member(texture, "source") && !model->source.skips_pictures) {
        TM_MODEL_NOTE(model, "a texture of \"%s\" that has no plain image", material->name);
        return true;
    }
    if (!*first) {
        const cJSON *sampler = tm_gltf_pick(tm_json_member(model->json, "samplers"),
                                            tm_json_member(texture, "sampler"));
        *first = use;
        material->uv_transform = uv_transform_of(moved);
        material->uv_set = (unsigned)uv_set;
        material->wraps[0] = wrap_of(sampler, "wrapS");
        material->wraps[1] = wrap_of(sampler, "wrapT");
    }
    return read_image(gltf, texture, picture, error) ||
           TM_FAIL_AT(error, "the texture of \"%s\"", material->name);
}

static bool read_textures(tm_gltf *gltf, const cJSON *source, const cJSON *color,
                          tm_material *material, tm_error *error)
{
    const cJSON *first = NULL, *glow = tm_json_member(source, "emissiveTexture");
    const cJSON *shade = tm_json_member(source, "occlusionTexture");
    const bool glows = tm_length(material->emission) > 0;
    material->occlusion = tm_clamp(tm_gltf_number_or(tm_json_member(shade, "strength"), 1), 0, 1);
    if (!read_texture(gltf, material->only_emits ? glow : color, &first, material,
                      &material->texture, error) ||
        !read_texture(gltf, tm_json_member(source, "normalTexture"), &first, material,
                      &material->normal_map, error) ||
        !read_texture(gltf, glows ? glow : NULL, &first, material, &material->emission_map,
                      error) ||
        !read_texture(gltf, material->unlit ? NULL : shade, &first, material,
                      &material->occlusion_map, error))
        return false;
    if (glow && !material->emission_map)
        material->emission = (tm_vector){0};
    return true;
}

static bool read_material(tm_gltf *gltf, const cJSON *source, tm_material *material,
                          tm_error *error)
{
    const cJSON *metal = tm_json_member(source, "pbrMetallicRoughness");
    const cJSON *glossy = tm_gltf_extension(source, "KHR_materials_pbrSpecularGlossiness");
    const cJSON *paint = glossy ? glossy : metal;
    const char *color_key = glossy ? "diffuseFactor" : "baseColorFactor";
    material->color = tm_gltf_vector(paint, color_key, 1);
    const cJSON *strength = tm_json_member(
        tm_gltf_extension(source, "KHR_materials_emissive_strength"), "emissiveStrength");
    material->emission =
        tm_scale(tm_gltf_vector(source, "emissiveFactor", 0), tm_gltf_number_or(strength, 1));
    material->blends = tm_gltf_says(tm_json_member(source, "alphaMode"), "BLEND");
    material->cuts_out = tm_gltf_says(tm_json_member(source, "alphaMode"), "MASK");
    material->opacity = material->blends ? tm_gltf_element(paint, color_key, 3, 1) : 1;
    // Nothing here reflects or refracts, so clear glass keeps some of its colour to be seen by.
    const cJSON *clearness = tm_json_member(tm_gltf_extension(source, "KHR_materials_transmission"),
                                            "transmissionFactor");
    material->opacity *= 1 - 0.75 * tm_gltf_number_or(clearness, 0);
    // The default material is bare metal, which nobody who leaves it out means.
    material->metallic = tm_gltf_number_or(tm_json_member(metal, "metallicFactor"), source ? 1 : 0);
    material->roughness = tm_gltf_number_or(tm_json_member(metal, "roughnessFactor"), 1);
    material->unlit = tm_gltf_extension(source, "KHR_materials_unlit");
    material->two_sided = cJSON_IsTrue(tm_json_member(source, "doubleSided"));
    material->properties = tm_json_member(source, "extras");
    if (tm_json_member(metal, "metallicRoughnessTexture") && !gltf->model->source.skips_pictures)
        TM_MODEL_NOTE(gltf->model, "the roughness texture of \"%s\"", material->name);
    tm_material_settle(material);
    return read_textures(gltf, source,
                         tm_json_member(paint, glossy ? "diffuseTexture" : "baseColorTexture"),
                         material, error);
}

bool tm_gltf_material(tm_gltf *gltf, const cJSON *primitive, unsigned *index, tm_error *error)
{
    tm_model *model = gltf->model;
    const cJSON *source = NULL;
    size_t number = model->material_count - 1;
    if (tm_json_member(primitive, "material") &&
        (!tm_gltf_item(gltf, primitive, "material", "materials", &source, error) ||
         !tm_gltf_size(primitive, "material", &number, error)))
        return false;
    *index = (unsigned)number;
    tm_material *material = &model->materials[number];
    if (material->name)
        return true;
    const char *unnamed = source ? tm_pool_keep(&model->pool, tm_format("%zu", number)) : "default";
    material->name = tm_gltf_text_or(tm_json_member(source, "name"), unnamed);
    material->uv_transform = TM_IDENTITY;
    return material->name ? read_material(gltf, source, material, error) : TM_FAIL_MEMORY(error);
}
