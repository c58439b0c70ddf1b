// A material's emission and occlusion maps are painted into its texture. One that is clamped or
// mirrored is painted out over the UVs that its faces use, and those are scaled to match.
#include "scene/bake.h"

enum { MOST_SIDE = 2 * TM_SCENE_PAGE_SIDE, MOST_CLAMPED_SPAN = 8 };
enum { TEXTURE, NORMALS, EMISSION, OCCLUSION, MAPS };

typedef struct {
    tm_wrap wrap;
    double start, span;  // of the new picture, in the old UVs
    unsigned tile, side; // the texels of one old picture, and of the new
} axis;

static axis plan_axis(tm_wrap wrap, double low, double high, unsigned texels)
{
    axis it = {low < -0.001 || high > 1.001 ? wrap : TM_WRAP_REPEAT, .span = 1};
    if (it.wrap == TM_WRAP_MIRROR) {
        it.span = 2;
    } else if (it.wrap == TM_WRAP_CLAMP) {
        it.start = fmin(low, 0);
        it.span = fmax(high, 1) - it.start;
    }
    it.tile = (unsigned)tm_clamp(MOST_SIDE / it.span, 1, texels);
    it.side = (unsigned)fmin(round(it.tile * it.span), MOST_SIDE);
    return it;
}

// `way` is -1 in a mirror image, and else 1.
static size_t texel_at(const axis *along, unsigned place, int *way)
{
    double at = along->start + (place + 0.5) / along->side * along->span;
    *way = along->wrap == TM_WRAP_MIRROR && at > 1 ? -1 : 1;
    if (*way < 0)
        at = 2 - at;
    return (size_t)tm_clamp(at * along->tile, 0, along->tile - 1);
}

static tm_rgba color_at(const tm_material *material, tm_rgba *const *tiles, size_t texel)
{
    tm_vector color = material->color, emission = material->emission;
    if (tiles[TEXTURE])
        color = tm_multiply(color, tm_light_from_color(tiles[TEXTURE][texel]));
    if (tiles[OCCLUSION])
        color = tm_scale(color, 1 + material->occlusion * (tiles[OCCLUSION][texel].r / 255.0 - 1));
    if (tiles[EMISSION])
        emission = tm_multiply(emission, tm_light_from_color(tiles[EMISSION][texel]));
    return tm_color_from_light(tm_add(color, emission));
}

static bool repaint(tm_stage *stage, tm_material *material, const tm_picture *const *maps, axis u,
                    axis v)
{
    tm_rgba *tiles[MAPS] = {0};
    for (int i = 0; i < MAPS; i++)
        if (maps[i] && !(tiles[i] = tm_stage_resize(stage, maps[i], u.tile, v.tile, false)))
            return false;
    tm_picture *colors = tm_stage_new_picture(stage, u.side, v.side);
    tm_picture *normals = tm_stage_new_picture(stage, u.side, v.side);
    if (!colors || !normals)
        return false;
    for (unsigned i = 0; i < u.side * v.side; i++) {
        int right, down;
        const size_t texel =
            texel_at(&v, i / u.side, &down) * u.tile + texel_at(&u, i % u.side, &right);
        colors->pixels[i] = color_at(material, tiles, texel);
        const tm_rgba bump = tiles[NORMALS] ? tiles[NORMALS][texel] : (tm_rgba){0};
        normals->pixels[i] = (tm_rgba){(uint8_t)(right < 0 ? 255 - bump.r : bump.r),
                                       (uint8_t)(down < 0 ? 255 - bump.g : bump.g), bump.b, bump.a};
    }
    if (maps[NORMALS])
        material->normal_map = normals;
    if (maps[TEXTURE] || maps[EMISSION]) {
        material->texture = colors;
        material->color = (tm_vector){1, 1, 1};
        material->emission = (tm_vector){0};
    }
    return true;
}

static void note_losses(tm_model *model, tm_material *material)
{
    const tm_picture *texture = material->texture;
    const bool has_texture = texture || material->emission_map;
    if ((has_texture && material->opacity < 1) ||
        (texture && (material->blends || material->cuts_out) &&
         tm_picture_has_transparency(texture)))
        TM_MODEL_NOTE(model, "the transparency of the textured \"%s\"", material->name);
    if (material->occlusion_map && !has_texture) {
        TM_MODEL_NOTE(model, "the occlusion texture of \"%s\" (it needs a colour texture)",
                      material->name);
        material->occlusion_map = NULL;
    }
}

static bool bake_material(tm_stage *stage, unsigned number, tm_box used, unsigned *repainted)
{
    tm_model *model = stage->model;
    tm_material *material = &model->materials[number];
    note_losses(model, material);
    const tm_picture *const maps[MAPS] = {material->texture, material->normal_map,
                                          material->emission_map, material->occlusion_map};
    unsigned width = 0, height = 0;
    for (int i = 0; i < MAPS; i++) {
        width = TM_MAX(width, maps[i] ? maps[i]->width : 0);
        height = TM_MAX(height, maps[i] ? maps[i]->height : 0);
    }
    if (!width)
        return true;
    const axis u = plan_axis(material->wraps[0], used.low.x, used.high.x, width);
    const axis v = plan_axis(material->wraps[1], used.low.y, used.high.y, height);
    if (u.wrap == TM_WRAP_REPEAT && v.wrap == TM_WRAP_REPEAT && !maps[EMISSION] && !maps[OCCLUSION])
        return true;
    if (fmax(u.span, v.span) > MOST_CLAMPED_SPAN)
        TM_MODEL_NOTE(model,
                      "the detail of the texture of \"%s\" (it is clamped, and the UVs reach far "
                      "beyond it)",
                      material->name);
    tm_face_walk walk = {0};
    for (tm_triangle *face; (face = tm_model_next_face(model, &walk));)
        for (tm_uv *uv = face->uv; face->material == number && uv < face->uv + 3; uv++)
            *uv = (tm_uv){(uv->u - u.start) / u.span, (uv->v - v.start) / v.span};
    ++*repainted;
    return repaint(stage, material, maps, u, v);
}

bool tm_stage_bake_maps(tm_stage *stage, const tm_wish *wishes)
{
    tm_model *model = stage->model;
    tm_box *used;
    if (!TM_POOL_NEW(&model->pool, used, model->material_count))
        return false;
    for (size_t i = 0; i < model->material_count; i++)
        used[i] = TM_EMPTY_BOX;
    tm_face_walk walk = {0};
    for (const tm_triangle *face; (face = tm_model_next_face(model, &walk));) {
        const tm_box box = tm_triangle_uv_box(face);
        tm_box_add(&used[face->material], box.low);
        tm_box_add(&used[face->material], box.high);
    }
    // Past the limit of textures, the scene is about to be refused.
    for (unsigned i = 0, repainted = 0;
         i < model->material_count && repainted <= TM_EXPORT_MAX_PAGES; i++) {
        if (wishes[i] == TM_WISH_FLAT && model->materials[i].emission_map)
            model->materials[i].emission = (tm_vector){0};
        if (wishes[i] != TM_WISH_FLAT && used[i].low.x <= used[i].high.x &&
            !bake_material(stage, i, used[i], &repainted))
            return false;
    }
    return true;
}
