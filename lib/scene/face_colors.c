#include "scene/face_colors.h"

// Each costs a table of shades, and the palette could not tell more of them apart.
enum { MOST_COLORS = 1024, LEAST_BITS = 3, OPACITY_STEPS = 32 };

typedef struct {
    unsigned material;
    tm_rgba color; // its alpha is in steps
} variant;

bool tm_triangle_is_white(const tm_triangle *triangle)
{
    for (const tm_vector *color = triangle->color; color < triangle->color + 3; color++)
        if (fmin(color->x, fmin(color->y, color->z)) < 0.995)
            return false;
    return true;
}

void tm_triangle_whiten(tm_triangle *triangle)
{
    triangle->color[0] = triangle->color[1] = triangle->color[2] = (tm_vector){1, 1, 1};
    triangle->opacity = 1;
}

static uint8_t rounded(double level, unsigned bits)
{
    const double steps = (1U << bits) - 1;
    return (uint8_t)lround(round(level * steps) * 255 / steps);
}

// False if the face's own material will do.
static bool variant_of(const tm_model *model, const tm_triangle *face, unsigned bits,
                       variant *found)
{
    const tm_material *material = &model->materials[face->material];
    const double opacity = material->blends ? face->opacity : 1;
    if (material->only_emits || (tm_triangle_is_white(face) && opacity > 0.995))
        return false;
    const tm_vector sum = tm_add(face->color[0], tm_add(face->color[1], face->color[2]));
    const tm_vector color = tm_srgb_of(tm_multiply(material->color, tm_scale(sum, 1 / 3.0)));
    *found = (variant){face->material,
                       {rounded(color.x, bits), rounded(color.y, bits), rounded(color.z, bits),
                        (uint8_t)lround(material->opacity * opacity * OPACITY_STEPS)}};
    return true;
}

// Adds it if it is new.
static size_t place_of(variant *list, size_t *count, variant wanted)
{
    for (size_t i = 0; i < *count; i++)
        if (list[i].material == wanted.material && tm_same_rgb(list[i].color, wanted.color) &&
            list[i].color.a == wanted.color.a)
            return i;
    list[*count] = wanted;
    return (*count)++;
}

static size_t list_variants(const tm_model *model, unsigned bits, variant *list)
{
    size_t count = 0;
    tm_face_walk walk = {0};
    variant found;
    for (const tm_triangle *face; (face = tm_model_next_face(model, &walk));)
        if (variant_of(model, face, bits, &found))
            place_of(list, &count, found);
    return count;
}

bool tm_model_flatten_colors(tm_model *model, unsigned bits)
{
    variant *list, found;
    if (!model->has_vertex_colors)
        return true;
    if (!TM_POOL_NEW(&model->pool, list, model->triangle_count))
        return false;
    size_t count;
    while ((count = list_variants(model, bits, list)) > MOST_COLORS && bits > LEAST_BITS)
        bits--;
    if (!tm_model_reserve_materials(model, count))
        return false;
    const size_t first = model->material_count;
    for (size_t i = 0; i < count; i++) {
        tm_material *added = &model->materials[model->material_count++];
        *added = model->materials[list[i].material];
        added->color = tm_light_from_color(list[i].color);
        added->opacity = (double)list[i].color.a / OPACITY_STEPS;
        added->is_derived = true;
    }
    tm_face_walk walk = {0};
    for (tm_triangle *face; (face = tm_model_next_face(model, &walk));) {
        if (variant_of(model, face, bits, &found))
            face->material = (unsigned)(first + place_of(list, &count, found));
        tm_triangle_whiten(face);
    }
    return true;
}
