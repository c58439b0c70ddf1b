// A face of one colour is cheapest as a material of that colour. A blend needs a cell in a texture,
// and so does a textured face, unless its material has only a few tints.
#include "scene/atlas.h"
#include "scene/bake.h"
#include "scene/face_colors.h"
#include "scene/steady_light.h"

enum {
    UNSEEN_RANGE = 6, // of a sample, from 0 to 255
    MOST_TINTS = 4,
    BLEND_PAGES = 2,
    PAGES_A_TEXTURE = 3,
    NORMAL_PAGES = 3,
    SKY_PAGES = 6,
};

// How a material's faces are coloured.
typedef struct {
    tm_rgba tints[MOST_TINTS];
    unsigned tint_count; // one more than there is room for, if there are many or they blend
} survey;

static bool is_blended(const tm_triangle *face)
{
    return tm_triangle_color_range(face) > UNSEEN_RANGE;
}

static void add_tint(survey *found, const tm_triangle *face)
{
    const tm_rgba tint = tm_color_from_light(face->color[0]);
    if (found->tint_count > MOST_TINTS || tm_triangle_color_range(face) > 0) {
        found->tint_count = MOST_TINTS + 1;
        return;
    }
    for (unsigned i = 0; i < found->tint_count; i++)
        if (tm_same_rgb(found->tints[i], tint))
            return;
    if (found->tint_count < MOST_TINTS)
        found->tints[found->tint_count] = tint;
    found->tint_count++;
}

static bool needs_cell(const tm_triangle *face, const tm_material *material, tm_wish wish,
                       const survey *found)
{
    if (wish == TM_WISH_FLAT || material->only_emits)
        return false;
    if (tm_is_lit_by_pixel(material, wish))
        return found->tint_count > 1;
    if (material->texture)
        return found->tint_count > MOST_TINTS && !tm_triangle_is_white(face);
    const bool is_glass = material->opacity * (material->blends ? face->opacity : 1) < 0.995;
    return !is_glass && is_blended(face);
}

// Those that the other textures are likely to leave for the cells.
static int pages_left(const tm_stage *stage, const survey *found, const tm_wish *wishes)
{
    int left = TM_EXPORT_MAX_PAGES - (stage->options.skybox ? SKY_PAGES : 0);
    for (size_t i = 0; i < stage->model->material_count; i++) {
        const tm_material *material = &stage->model->materials[i];
        if (tm_is_lit_by_pixel(material, wishes[i]))
            left -= NORMAL_PAGES;
        if (material->texture)
            left -= found[i].tint_count > MOST_TINTS ? 1 : (int)found[i].tint_count;
    }
    return left;
}

static unsigned page_budget(const tm_stage *stage, const survey *found, const tm_wish *wishes)
{
    int wanted = BLEND_PAGES;
    for (size_t i = 0; i < stage->model->material_count; i++) {
        const tm_material *material = &stage->model->materials[i];
        // Each page that such a material reaches needs a normal map too.
        if (tm_is_lit_by_pixel(material, wishes[i]) && found[i].tint_count > 1)
            return 1;
        if (material->texture && found[i].tint_count > MOST_TINTS)
            wanted += PAGES_A_TEXTURE;
    }
    const int left = pages_left(stage, found, wishes);
    return (unsigned)TM_MAX(1, TM_MIN(wanted, left));
}

// Where the light on a blend never changes, it is painted in. That keeps a smooth mesh smooth, and
// is quicker to draw.
static size_t list_faces(const tm_stage *stage, const tm_node *node, const survey *found,
                         const tm_wish *wishes, tm_atlas_face *faces)
{
    size_t count = 0;
    tm_vector to_light;
    const bool is_steady =
        node->mesh.triangle_count && tm_stage_steady_light(stage, node, &to_light);
    for (size_t i = 0; i < node->mesh.triangle_count; i++) {
        tm_triangle *face = &node->mesh.triangles[i];
        const tm_material *material = &stage->model->materials[face->material];
        const tm_wish wish = wishes[face->material];
        if (!needs_cell(face, material, wish, &found[face->material]))
            continue;
        faces[count] = (tm_atlas_face){face, .holds_light = is_steady && !material->unlit &&
                                                            !material->texture &&
                                                            !tm_is_lit_by_pixel(material, wish)};
        if (faces[count].holds_light)
            faces[count].facing = tm_stage_steady_facing(stage, node, face, to_light);
        count++;
    }
    return count;
}

bool tm_stage_bake_colors(tm_stage *stage, const tm_wish *wishes)
{
    tm_model *model = stage->model;
    if (!model->has_vertex_colors)
        return true;
    survey *found;
    tm_atlas_face *faces;
    if (!TM_POOL_NEW(&model->pool, faces, model->triangle_count) ||
        !TM_POOL_NEW(&model->pool, found, model->material_count))
        return false;
    tm_face_walk walk = {0};
    for (const tm_triangle *face; (face = tm_model_next_face(model, &walk));)
        add_tint(&found[face->material], face);
    if (pages_left(stage, found, wishes) < BLEND_PAGES)
        for (size_t i = 0; i < model->material_count; i++)
            if (found[i].tint_count > 1)
                found[i].tint_count = MOST_TINTS + 1;
    size_t count = 0;
    for (size_t i = 0; i < model->node_count; i++)
        count += list_faces(stage, &model->nodes[i], found, wishes, faces + count);
    return !count || tm_stage_make_atlas(stage, faces, count, page_budget(stage, found, wishes));
}
