// Chooses a filler for each material of an object, and makes its texture and tables.
#include "scene/properties.h"
#include "scene/stage.h"

enum {
    PAGE_SPAN = TM_SCENE_PAGE_SIDE * TM_SCENE_SUBPIXELS,
    // The perspective filler's quotients are unsigned words, with room for rounding at both ends.
    LEAST_COORDINATE = 256,
    MOST_TEXELS = (32000 - PAGE_SPAN - LEAST_COORDINATE) / TM_SCENE_SUBPIXELS,
    RUN_BITS = 4,
};

typedef struct {
    const tm_material *material;
    unsigned width, height;
    int32_t at;
} painted_texture;

// What the faces with one material have in common.
typedef struct {
    tm_uv span; // the most that a face covers
    bool leaves_picture, is_smooth;
} survey;

static survey survey_faces(const tm_mesh *mesh, unsigned material)
{
    survey found = {0};
    for (const tm_triangle *face = mesh->triangles; face < mesh->triangles + mesh->triangle_count;
         face++) {
        if (face->material != material)
            continue;
        const tm_box box = tm_triangle_uv_box(face);
        found.span = (tm_uv){fmax(found.span.u, box.high.x - box.low.x),
                             fmax(found.span.v, box.high.y - box.low.y)};
        found.leaves_picture |=
            fmin(box.low.x, box.low.y) < -0.001 || fmax(box.high.x, box.high.y) > 1.001;
        found.is_smooth |= tm_triangle_is_smooth(face);
    }
    return found;
}

static double facing_of(int level, int levels)
{
    return (level + 0.5) * 2 / levels - 1;
}

static bool paint_shades(tm_stage *stage)
{
    enum { ROWS = TM_SCENE_SHADE_ROWS + TM_SCENE_HIGHLIGHT_ROWS };
    tm_tint *tints;
    if (stage->shades_byte)
        return true;
    if (!TM_POOL_NEW(&stage->model->pool, tints, ROWS))
        return false;
    for (int row = 0; row < ROWS; row++) {
        const double shine = fmax(0, row + 1 - TM_SCENE_SHADE_ROWS) / TM_SCENE_HIGHLIGHT_ROWS * 0.8;
        const double facing = fmin(1, facing_of(row, TM_SCENE_SHADE_ROWS));
        tints[row] = (tm_tint){tm_scale(tm_srgb_of(tm_stage_lighting(stage, facing)), 1 - shine),
                               tm_scale(tm_srgb_of(stage->sunlight), shine)};
    }
    stage->shades_byte = tm_stage_paint(stage, (tm_paint){TM_PAINT_TINTS, ROWS, .tints = tints});
    return true;
}

tm_vector tm_stage_lit_color(const tm_stage *stage, const tm_material *material, tm_vector color,
                             double facing)
{
    const double shine = pow(fmax(facing, 0), 16) * fmax(0, 1 - 2 * material->roughness);
    return tm_add(tm_multiply(color, tm_stage_lighting(stage, facing)),
                  tm_add(material->emission, tm_scale(stage->sunlight, shine)));
}

static bool paint_ramp(tm_stage *stage, const tm_material *material, tm_scene_surface *surface)
{
    tm_rgba *ramp;
    if (!TM_POOL_NEW(&stage->model->pool, ramp, TM_SCENE_LIGHT_LEVELS))
        return false;
    for (int level = 0; level < TM_SCENE_LIGHT_LEVELS; level++) {
        const double facing = facing_of(level, TM_SCENE_LIGHT_LEVELS);
        ramp[level] = tm_color_from_light(
            material->unlit ? material->color
                            : tm_stage_lit_color(stage, material, material->color, facing));
    }
    surface->table_byte =
        tm_stage_paint(stage, (tm_paint){TM_PAINT_COLORS, TM_SCENE_LIGHT_LEVELS, .colors = ramp});
    return true;
}

static bool paint_glass(tm_stage *stage, const tm_material *material, tm_scene_surface *surface)
{
    tm_tint *tint;
    if (!TM_POOL_NEW(&stage->model->pool, tint, 1))
        return false;
    const double clear = 1 - material->opacity;
    *tint =
        (tm_tint){{clear, clear, clear}, tm_scale(tm_srgb_of(material->color), material->opacity)};
    surface->table_byte = tm_stage_paint(stage, (tm_paint){TM_PAINT_TINTS, 1, .tints = tint});
    return true;
}

static bool looks_alike(const tm_material *a, const tm_material *b)
{
    return a->texture == b->texture && tm_length(tm_subtract(a->color, b->color)) == 0 &&
           tm_length(tm_subtract(a->emission, b->emission)) == 0;
}

// A small texture is repeated to fill its page.
static bool paint_texture(tm_stage *stage, painted_texture *texture, tm_error *error)
{
    const painted_texture *known = (const painted_texture *)stage->textures.data;
    for (int32_t i = 0; i < TM_RECORDS(stage->textures, painted_texture); i++)
        if (looks_alike(known[i].material, texture->material) && known[i].width == texture->width &&
            known[i].height == texture->height) {
            *texture = known[i];
            return true;
        }
    if (!tm_stage_take_pages(stage, 1, error))
        return false;
    const tm_material *material = texture->material;
    tm_rgba *page,
        *tile = tm_stage_resize(stage, material->texture, texture->width, texture->height, false);
    if (!tile || !TM_POOL_NEW(&stage->model->pool, page, TM_SCENE_PAGE))
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0; i < (size_t)texture->width * texture->height; i++)
        tile[i] = tm_color_from_light(
            tm_add(tm_multiply(tm_light_from_color(tile[i]), material->color), material->emission));
    for (size_t i = 0; i < TM_SCENE_PAGE; i++)
        page[i] =
            tile[i / TM_SCENE_PAGE_SIDE % texture->height * texture->width + i % texture->width];
    texture->at =
        tm_stage_paint(stage, (tm_paint){TM_PAINT_PICTURE, TM_SCENE_PAGE, .colors = page});
    tm_put(&stage->textures, texture, sizeof *texture);
    return true;
}

// A power of two, or 0 if even one texel repeats too often.
static unsigned side_for(tm_stage *stage, const tm_material *material, unsigned source, double span)
{
    unsigned side = 1;
    while (side < source && 2 * side <= stage->options.texture_side)
        side *= 2;
    if (span * side > MOST_TEXELS)
        TM_MODEL_NOTE(stage->model,
                      "the detail of the texture of \"%s\" (it repeats too often on "
                      "one face; subdivide that)",
                      material->name);
    while (span * side > MOST_TEXELS)
        side /= 2;
    return side;
}

static bool choose_texture(tm_stage *stage, const survey *found, bool fills_page,
                           painted_texture *texture, tm_error *error)
{
    const tm_material *material = texture->material;
    if (!fills_page && !material->is_atlas) {
        texture->width = side_for(stage, material, material->texture->width, found->span.u);
        texture->height = side_for(stage, material, material->texture->height, found->span.v);
    }
    if (!texture->width || !texture->height)
        return TM_FAIL(error, "its texture repeats over %d times on one face; subdivide that",
                       MOST_TEXELS);
    return paint_texture(stage, texture, error) &&
           (material->unlit || paint_shades(stage) || TM_FAIL_MEMORY(error));
}

// A face that stays within the picture is drawn in a little, so rounding cannot wrap round.
static int16_t coordinate(double value, double least, unsigned side, bool leaves_picture)
{
    const double inset = leaves_picture ? 0 : 2,
                 scale = (double)side * TM_SCENE_SUBPIXELS - 2 * inset;
    const double first = fmod(least * scale + inset - LEAST_COORDINATE, PAGE_SPAN);
    return (int16_t)lround((first < 0 ? first + PAGE_SPAN : first) + LEAST_COORDINATE +
                           (value - least) * scale);
}

static void set_corners(const tm_triangle *triangle, const tm_scene_surface *surface,
                        const painted_texture *texture, bool leaves_picture, tm_scene_face *face)
{
    const tm_vector least = tm_triangle_uv_box(triangle).low;
    for (int i = 0; i < 3; i++)
        if (surface->filler == TM_SCENE_SMOOTH) {
            const tm_vector normal = tm_scale(triangle->normal[i], INT8_MAX);
            face->corner[i].u = (int16_t)(lround(normal.x) * 256 + (uint8_t)lround(normal.y));
            face->corner[i].v = (int16_t)lround(normal.z);
        } else if (surface->texture_byte || surface->normals_word) {
            face->corner[i].u =
                coordinate(triangle->uv[i].u, least.x, texture->width, leaves_picture);
            face->corner[i].v =
                coordinate(triangle->uv[i].v, least.y, texture->height, leaves_picture);
        }
}

static tm_scene_filler filler_for(const tm_material *material, tm_wish wanted, bool has_normals,
                                  bool is_smooth)
{
    if (has_normals)
        return material->texture ? TM_SCENE_TEXTURED_BUMPS : TM_SCENE_BUMPS;
    if (material->texture && wanted != TM_WISH_FLAT)
        return wanted == TM_WISH_AFFINE        ? TM_SCENE_AFFINE
               : wanted == TM_WISH_PERSPECTIVE ? TM_SCENE_PERSPECTIVE
                                               : TM_SCENE_TEXTURED;
    if (material->opacity < 1)
        return TM_SCENE_GLASS;
    return is_smooth && wanted != TM_WISH_FLAT && !material->unlit ? TM_SCENE_SMOOTH
                                                                   : TM_SCENE_FLAT;
}

bool tm_material_wish(const tm_material *material, tm_wish *wish, tm_error *error)
{
    static const char *const names[] = {"auto", "flat", "affine", "perspective", "normal", NULL};
    int choice = TM_WISH_AUTO;
    const bool ok = tm_properties_read(
        material->properties,
        (tm_property[]){{"tm_filler", .choice = &choice, .choices = names}, {0}}, error);
    *wish = (tm_wish)choice;
    return ok;
}

bool tm_is_lit_by_pixel(const tm_material *material, tm_wish wish)
{
    return !material->unlit &&
           (wish == TM_WISH_NORMAL || (wish == TM_WISH_AUTO && material->normal_map));
}

bool tm_stage_add_surface(tm_stage *stage, const tm_actor *actor, unsigned number,
                          tm_scene_face *faces, tm_error *error)
{
    const tm_material *material = &stage->model->materials[number];
    tm_wish wanted;
    if (!tm_material_wish(material, &wanted, error))
        return false;
    const survey found = survey_faces(&actor->mesh, number);
    tm_scene_surface surface = {
        .object = TM_RECORDS(stage->geometry.objects, tm_scene_object) - 1,
        .front = actor->is_mirrored ? TM_SCENE_CLOCKWISE : TM_SCENE_ANTICLOCKWISE,
        .run_bits = RUN_BITS,
    };
    if (tm_is_lit_by_pixel(material, wanted) &&
        !tm_stage_add_normal_map(stage, actor, number, &surface, error))
        return false;
    const tm_scene_filler filler =
        filler_for(material, wanted, surface.normals_word, found.is_smooth);
    surface.filler = (int32_t)filler;
    surface.is_lit = !material->unlit && filler != TM_SCENE_GLASS;
    const bool shows_back =
        material->two_sided && (!actor->hides_backs || filler == TM_SCENE_GLASS);
    surface.shown = shows_back ? TM_SCENE_CLOCKWISE | TM_SCENE_ANTICLOCKWISE : surface.front;

    painted_texture texture = {material, TM_SCENE_PAGE_SIDE, TM_SCENE_PAGE_SIDE, 0};
    if (filler <= TM_SCENE_GLASS) {
        if (!(filler == TM_SCENE_GLASS ? paint_glass : paint_ramp)(stage, material, &surface))
            return TM_FAIL_MEMORY(error);
    } else if (material->texture) {
        if (!choose_texture(stage, &found, surface.normals_word, &texture, error))
            return false;
        surface.texture_byte = texture.at;
        surface.table_byte = stage->shades_byte;
    }
    for (size_t i = 0; i < actor->mesh.triangle_count; i++)
        if (actor->mesh.triangles[i].material == number) {
            faces[i].surface = (uint16_t)TM_RECORDS(stage->surfaces, tm_scene_surface);
            set_corners(&actor->mesh.triangles[i], &surface, &texture, found.leaves_picture,
                        &faces[i]);
        }
    tm_put(&stage->surfaces, &surface, sizeof surface);
    return true;
}
