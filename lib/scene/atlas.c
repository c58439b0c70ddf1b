#include "scene/atlas.h"

#include "base/sort.h"
#include "scene/cover.h"
#include "scene/face_colors.h"

#include <stdlib.h>

enum {
    SIDE = TM_SCENE_PAGE_SIDE,
    BORDER = 1, // for the fillers' rounding
    LEAST_EXTENT = 2,
    MOST_EXTENT = SIDE - 2 * BORDER,
    LEVELS_A_TEXEL = 4,
    LEVELS_OF_LIGHT = 128, // roughly, between facing the light and lying across it
    LARGEST_PALETTE = 64 * 64,
};

typedef struct {
    tm_triangle *face;
    const tm_atlas_face *source;
    tm_vector corners[3], extent; // in texels at full size, from the cell's corner
    double scale;
    unsigned page, x, y, width, height;
} cell;

// A material's pictures, at the size at which they are copied.
typedef struct {
    unsigned width, height;
    const tm_rgba *colors, *normals;
} source;

double tm_triangle_color_range(const tm_triangle *triangle)
{
    tm_box box = TM_EMPTY_BOX;
    for (int i = 0; i < 3; i++)
        tm_box_add(&box, tm_srgb_of(triangle->color[i]));
    const tm_vector range = tm_subtract(box.high, box.low);
    return 255 * fmax(range.x, fmax(range.y, range.z));
}

// In texels; zero if it has no pictures.
static tm_vector picture_size(const tm_stage *stage, const tm_material *material)
{
    const tm_picture *picture = material->texture ? material->texture : material->normal_map;
    const unsigned most = stage->options.texture_side;
    if (material->normal_map)
        return (tm_vector){SIDE, SIDE, 0};
    return picture ? (tm_vector){TM_MIN(picture->width, most), TM_MIN(picture->height, most), 0}
                   : (tm_vector){0};
}

// A face keeps the shape that it has in its texture, unless that is too thin to hold a blend.
static void shape_cell(const tm_stage *stage, cell *it)
{
    const tm_triangle *face = it->face;
    const tm_vector size = picture_size(stage, &stage->model->materials[face->material]);
    const tm_box box = tm_triangle_uv_box(face);
    const tm_vector start = {floor(box.low.x * size.x), floor(box.low.y * size.y), 0};
    for (int i = 0; i < 3; i++)
        it->corners[i] =
            tm_subtract(tm_multiply((tm_vector){face->uv[i].u, face->uv[i].v, 0}, size), start);
    it->extent = tm_subtract(tm_multiply(box.high, size), start);
    const double longest = fmax(it->extent.x, it->extent.y);
    const tm_vector facing = it->source->facing;
    const double light =
        fmax(facing.x, fmax(facing.y, facing.z)) - fmin(facing.x, fmin(facing.y, facing.z));
    const double range = tm_triangle_color_range(face) + light * LEVELS_OF_LIGHT;
    const double blend = fmax(range / LEVELS_A_TEXEL, LEAST_EXTENT);
    if (fabs(tm_doubled_area(it->corners[0], it->corners[1], it->corners[2])) > longest) {
        const double zoom = ceil(blend / longest);
        for (int i = 0; i < 3; i++)
            it->corners[i] = tm_scale(it->corners[i], zoom);
        it->extent = tm_scale(it->extent, zoom);
    } else {
        const double side = fmax(blend, longest);
        it->corners[0] = (tm_vector){0};
        it->corners[1] = (tm_vector){0, side, 0};
        it->corners[2] = (tm_vector){side, 0, 0};
        it->extent = (tm_vector){side, side, 0};
    }
}

static int compare_heights(const void *a, const void *b)
{
    const cell *first = a, *second = b;
    if (first->height != second->height)
        return first->height > second->height ? -1 : 1;
    return first->source < second->source ? -1 : 1;
}

// Lays the cells on shelves, the tallest first. Returns the number of pages.
static unsigned pack(cell *cells, size_t count, double scale)
{
    for (cell *it = cells; it < cells + count; it++) {
        const double longest = fmax(it->extent.x, it->extent.y);
        it->scale = tm_clamp(scale, LEAST_EXTENT / longest, MOST_EXTENT / longest);
        it->width = (unsigned)ceil(it->extent.x * it->scale - 1e-6) + 2 * BORDER;
        it->height = (unsigned)ceil(it->extent.y * it->scale - 1e-6) + 2 * BORDER;
    }
    tm_stable_sort(cells, count, sizeof *cells, compare_heights);
    unsigned page = 0, x = 0, y = 0, shelf = cells->height;
    for (cell *it = cells; it < cells + count; it++) {
        if (x + it->width > SIDE) {
            x = 0;
            y += shelf;
            shelf = it->height;
        }
        if (y + shelf > SIDE) {
            y = 0;
            page++;
        }
        it->page = page;
        it->x = x;
        it->y = y;
        x += it->width;
    }
    return page + 1;
}

static bool open_source(tm_stage *stage, const tm_material *material, double scale, source *from)
{
    const tm_vector size = tm_scale(picture_size(stage, material), scale);
    from->width = (unsigned)fmax(ceil(size.x), 1);
    from->height = (unsigned)fmax(ceil(size.y), 1);
    // A picture of a few texels is a palette, whose colours must not run together.
    if (material->texture && !material->normal_map &&
        tm_picture_area(material->texture) <= LARGEST_PALETTE) {
        *from = (source){material->texture->width, material->texture->height,
                         .colors = material->texture->pixels};
        return true;
    }
    return (!material->texture ||
            (from->colors =
                 tm_stage_resize(stage, material->texture, from->width, from->height, false))) &&
           (!material->normal_map ||
            (from->normals =
                 tm_stage_resize(stage, material->normal_map, from->width, from->height, false)));
}

static size_t texel_of(double place, double low, double high, unsigned side)
{
    const double within = tm_clamp(place, low, high - 1e-6);
    return (size_t)fmin((within - floor(within)) * side, side - 1);
}

// The blend runs on beyond the face, into the border.
static void paint_cell(const tm_stage *stage, const cell *it, const tm_material *material,
                       const source *from, tm_picture *colors, tm_picture *normals)
{
    tm_triangle *face = it->face;
    const tm_box box = tm_triangle_uv_box(face);
    const tm_uv *uv = face->uv;
    const tm_transform tints = {.x = face->color[0], .y = face->color[1], .z = face->color[2]};
    const tm_vector us = {uv[0].u, uv[1].u, uv[2].u}, vs = {uv[0].v, uv[1].v, uv[2].v};
    tm_vector corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = tm_add(tm_scale(it->corners[i], it->scale),
                            (tm_vector){it->x + BORDER, it->y + BORDER, 0});
    for (unsigned y = it->y; y < it->y + it->height; y++)
        for (unsigned x = it->x; x < it->x + it->width; x++) {
            const tm_vector shares = tm_shares_at(corners, (tm_vector){x + 0.5, y + 0.5, 0});
            const size_t texel =
                texel_of(tm_dot(shares, vs), box.low.y, box.high.y, from->height) * from->width +
                texel_of(tm_dot(shares, us), box.low.x, box.high.x, from->width);
            tm_vector color = tm_multiply(material->color, tm_saturate(tm_turn(&tints, shares)));
            if (from->colors)
                color = tm_multiply(color, tm_light_from_color(from->colors[texel]));
            const double facing = tm_clamp(tm_dot(shares, it->source->facing), -1, 1);
            colors->pixels[y * SIDE + x] = tm_color_from_light(
                it->source->holds_light ? tm_stage_lit_color(stage, material, color, facing)
                                        : tm_add(color, material->emission));
            if (from->normals)
                normals->pixels[y * SIDE + x] = from->normals[texel];
        }
    for (int i = 0; i < 3; i++)
        face->uv[i] = (tm_uv){corners[i].x / SIDE, corners[i].y / SIDE};
    tm_triangle_whiten(face);
}

// Paints the cells of the first one's page. Returns how many there are, or 0 when out of memory.
static size_t paint_page(tm_stage *stage, const cell *cells, size_t count, double scale,
                         source *sources, size_t source_count)
{
    tm_model *model = stage->model;
    tm_picture *colors = tm_stage_new_picture(stage, SIDE, SIDE);
    tm_picture *normals = tm_stage_new_picture(stage, SIDE, SIDE);
    unsigned(*on_page)[2]; // for each material, those derived from it without and with light, or 0
    if (!colors || !normals || !TM_POOL_NEW(&model->pool, on_page, source_count))
        return 0;
    size_t done = 0;
    for (; done < count && cells[done].page == cells->page; done++) {
        const unsigned own = cells[done].face->material;
        const tm_material *material = &model->materials[own];
        if (!sources[own].width && !open_source(stage, material, scale, &sources[own]))
            return 0;
        const bool holds_light = cells[done].source->holds_light;
        if (!on_page[own][holds_light]) {
            on_page[own][holds_light] = (unsigned)model->material_count;
            tm_material *added = &model->materials[model->material_count++];
            *added = *material;
            added->color = (tm_vector){1, 1, 1};
            added->emission = (tm_vector){0};
            added->texture = colors;
            added->unlit |= holds_light;
            added->normal_map = material->normal_map ? normals : NULL;
            added->is_derived = added->is_atlas = true;
        }
        paint_cell(stage, &cells[done], material, &sources[own], colors, normals);
        cells[done].face->material = on_page[own][holds_light];
    }
    // What is left bare must not claim a colour of the palette.
    for (size_t i = 0, latest = 0; i < TM_SCENE_PAGE; i++) {
        latest = colors->pixels[i].a ? i : latest;
        colors->pixels[i] = colors->pixels[latest];
    }
    return done;
}

bool tm_stage_make_atlas(tm_stage *stage, const tm_atlas_face *faces, size_t count, unsigned pages)
{
    tm_model *model = stage->model;
    const size_t source_count = model->material_count;
    cell *cells;
    source *sources;
    if (!TM_POOL_NEW(&model->pool, cells, count) ||
        !TM_POOL_NEW(&model->pool, sources, source_count) ||
        !tm_model_reserve_materials(model, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        cells[i] = (cell){faces[i].triangle, .source = &faces[i]};
        shape_cell(stage, &cells[i]);
    }
    double scale = 1;
    while (pack(cells, count, scale) > pages && scale > 1.0 / SIDE)
        scale *= 0.9;
    for (size_t at = 0, done; at < count; at += done)
        if (!(done = paint_page(stage, cells + at, count - at, scale, sources, source_count)))
            return false;
    return true;
}
