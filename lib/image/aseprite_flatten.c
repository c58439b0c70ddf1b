// Draws the layers of one frame of an Aseprite file. An indexed file is drawn in colours too,
// beside its topmost indices, which stay if they still give those colours.
#include "image/aseprite_sprite.h"

#include "base/little_endian.h"
#include "base/sort.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

// DEFLATE cannot shrink anything by more than this.
enum { BEST_PACKING = 1032 };
#define MOST_IMAGE_BYTES TM_PICTURE_MAX_FILE_BYTES
// Linked cels and groups let a small file ask for any amount of drawing.
#define MOST_WORK ((uint64_t)32 * TM_PICTURE_MAX_SIDE * TM_PICTURE_MAX_SIDE)

// A cel or a group, in the order of drawing.
typedef struct {
    int group, place, z, layer;
    const tm_ase_cel *cel; // NULL for a group
} item;

typedef struct {
    tm_ase_sprite *sprite;
    item *items;
    size_t count;
    uint8_t *indices; // or NULL
} frame;

// A cel, unpacked.
typedef struct {
    const tm_ase_cel *cel;
    const tm_ase_tileset *tileset; // or NULL
    uint8_t *cells, *tiles;
} source;

static bool spend(tm_ase_sprite *sprite, uint64_t work, tm_error *error)
{
    sprite->work += work;
    return sprite->work <= MOST_WORK ||
           TM_FAIL(error, "has too many large layers and frames; merge its layers");
}

static bool unpack(tm_ase_sprite *sprite, tm_ase_image image, size_t cell_bytes, uint8_t **cells,
                   tm_error *error)
{
    const uint64_t area = (uint64_t)image.width * image.height;
    if (area > MOST_IMAGE_BYTES / cell_bytes)
        return TM_FAIL(error, "has a cel or tileset of over 1 GB; crop it");
    const size_t size = (size_t)area * cell_bytes;
    if (size / (image.is_packed ? BEST_PACKING : 1) > image.data.size)
        return TM_FAIL_ASE_DAMAGE(error);
    if (!spend(sprite, size, error))
        return false;
    *cells = malloc(size + 1);
    if (!*cells)
        return TM_FAIL_MEMORY(error);
    uLongf unpacked = (uLongf)size;
    if (size && !image.is_packed)
        memcpy(*cells, image.data.data, size);
    else if (size &&
             (uncompress(*cells, &unpacked, image.data.data, (uLong)image.data.size) != Z_OK ||
              unpacked != size))
        return TM_FAIL_ASE_DAMAGE(error);
    return true;
}

static bool unpack_tiles(tm_ase_sprite *sprite, source *from, tm_error *error)
{
    const tm_ase_tileset *sets = (const tm_ase_tileset *)sprite->tilesets.data, *set = NULL;
    for (size_t i = 0; i < sprite->tilesets.size / sizeof *sets; i++)
        if (sets[i].id == tm_ase_layers(sprite)[from->cel->layer].tileset)
            set = &sets[i];
    if (!set || !set->width || !set->height)
        return TM_FAIL_ASE_DAMAGE(error);
    if (set->is_external)
        return TM_FAIL(error, "takes its tiles from another file; export it as PNG");
    from->tileset = set;
    return unpack(sprite, (tm_ase_image){set->width * set->height, set->count, set->packed, true},
                  sprite->pixel_bytes, &from->tiles, error);
}

// The bytes of a pixel of the cel, or NULL where a tile map is empty.
static const uint8_t *pixel_at(const source *from, size_t pixel_bytes, size_t x, size_t y)
{
    const tm_ase_cel *cel = from->cel;
    const tm_ase_tileset *set = from->tileset;
    if (!set)
        return from->cells + (y * cel->image.width + x) * pixel_bytes;
    const uint8_t *cell =
        from->cells + (y / set->height * cel->image.width + x / set->width) * cel->tile_bytes;
    const uint32_t tile = tm_little_at((tm_bytes){cell, cel->tile_bytes}, 0, cel->tile_bytes);
    const size_t number = tile & cel->tile_mask;
    const size_t across = tile & cel->x_flip ? set->width - 1 - x % set->width : x % set->width;
    const size_t down = tile & cel->y_flip ? set->height - 1 - y % set->height : y % set->height;
    const size_t column = tile & cel->diagonal_flip ? down : across;
    const size_t row = tile & cel->diagonal_flip ? across : down;
    if (number >= set->count || (!number && set->has_empty_0) || column >= set->width ||
        row >= set->height)
        return NULL;
    return from->tiles + ((number * set->height + row) * set->width + column) * pixel_bytes;
}

static tm_rgba color_of(const tm_ase_sprite *sprite, const uint8_t *pixel, bool is_background)
{
    if (sprite->pixel_bytes == 4)
        return (tm_rgba){pixel[0], pixel[1], pixel[2], pixel[3]};
    if (sprite->pixel_bytes == 2)
        return (tm_rgba){pixel[0], pixel[0], pixel[0], pixel[1]};
    return *pixel == sprite->transparent && !is_background ? (tm_rgba){0}
                                                           : sprite->palette.colors[*pixel];
}

static bool draw_source(const frame *all, const source *from, tm_rgba *canvas, tm_error *error)
{
    const tm_ase_sprite *sprite = all->sprite;
    const tm_ase_cel *cel = from->cel;
    const tm_ase_layer *layer = &tm_ase_layers(sprite)[cel->layer];
    const int64_t width = (int64_t)cel->image.width * (from->tileset ? from->tileset->width : 1);
    const int64_t height = (int64_t)cel->image.height * (from->tileset ? from->tileset->height : 1);
    const int64_t left = TM_MAX(cel->x, 0), right = TM_MIN(cel->x + width, sprite->width);
    const int64_t top = TM_MAX(cel->y, 0), bottom = TM_MIN(cel->y + height, sprite->height);
    if (left >= right || top >= bottom)
        return true;
    if (!spend(all->sprite, (uint64_t)((right - left) * (bottom - top)), error))
        return false;
    const uint8_t opacity = tm_times(cel->opacity, layer->opacity);
    for (int64_t y = top; y < bottom; y++)
        for (int64_t x = left; x < right; x++) {
            const uint8_t *pixel =
                pixel_at(from, sprite->pixel_bytes, (size_t)(x - cel->x), (size_t)(y - cel->y));
            if (!pixel)
                continue;
            const size_t at = (size_t)(y * sprite->width + x);
            const tm_rgba color = color_of(sprite, pixel, layer->is_background);
            if (all->indices && opacity &&
                (color.a || (!canvas[at].a && all->indices[at] == sprite->transparent)))
                all->indices[at] = *pixel;
            canvas[at] = tm_layer_blend(canvas[at], color, layer->mode, opacity);
        }
    return true;
}

static bool draw_cel(const frame *all, const tm_ase_cel *cel, tm_rgba *canvas, tm_error *error)
{
    tm_ase_sprite *sprite = all->sprite;
    source from = {.cel = cel};
    const bool ok =
        (!cel->tile_bytes || unpack_tiles(sprite, &from, error)) &&
        unpack(sprite, cel->image, cel->tile_bytes ? cel->tile_bytes : sprite->pixel_bytes,
               &from.cells, error) &&
        draw_source(all, &from, canvas, error);
    free(from.cells);
    free(from.tiles);
    return ok;
}

static bool draw_members(const frame *all, int group, tm_rgba *canvas, tm_error *error);

static bool draw_group(const frame *all, int group, tm_rgba *canvas, tm_error *error)
{
    const tm_ase_layer *layer = &tm_ase_layers(all->sprite)[group];
    const size_t area = (size_t)all->sprite->width * all->sprite->height;
    if (!spend(all->sprite, area + all->count, error))
        return false;
    tm_rgba *own = calloc(area, sizeof *own);
    const bool ok = own ? draw_members(all, group, own, error) : TM_FAIL_MEMORY(error);
    for (size_t i = 0; ok && i < area; i++)
        canvas[i] = tm_layer_blend(canvas[i], own[i], layer->mode, layer->opacity);
    free(own);
    return ok;
}

static bool draw_members(const frame *all, int group, tm_rgba *canvas, tm_error *error)
{
    for (const item *next = all->items; next < all->items + all->count; next++)
        if (next->group == group && !(next->cel ? draw_cel(all, next->cel, canvas, error)
                                                : draw_group(all, next->layer, canvas, error)))
            return false;
    return true;
}

static int compare_items(const void *first, const void *second)
{
    const item *a = first, *b = second;
    return a->place != b->place ? a->place - b->place : a->z - b->z;
}

// The frame's cels, and the groups that hold any of them.
static void list_items(frame *all, size_t first)
{
    const tm_ase_layer *layers = tm_ase_layers(all->sprite);
    bool is_listed[TM_ASE_MOST_LAYERS] = {0};
    for (size_t i = first; i < all->sprite->cels.size / sizeof(tm_ase_cel); i++) {
        const tm_ase_cel *cel = (const tm_ase_cel *)all->sprite->cels.data + i;
        const int layer = (int)cel->layer;
        all->items[all->count++] = (item){layers[layer].group, layer + cel->z, cel->z, layer, cel};
        for (int group = layers[layer].group; group != TM_ASE_NO_GROUP && !is_listed[group];
             group = layers[group].group) {
            is_listed[group] = true;
            all->items[all->count++] = (item){layers[group].group, group, 0, group, NULL};
        }
    }
    tm_stable_sort(all->items, all->count, sizeof *all->items, compare_items);
}

// On a background, the transparent index is a colour like any other.
static bool start_indices(const tm_ase_sprite *sprite, tm_picture *picture, tm_error *error)
{
    const size_t area = tm_picture_area(picture);
    if (!tm_picture_add_indices(picture, error))
        return false;
    memset(picture->indices, sprite->transparent, area);
    picture->palette = sprite->palette;
    const tm_ase_layer *lowest = tm_ase_layers(sprite);
    tm_rgba *blank = &picture->palette.colors[sprite->transparent];
    if (!tm_ase_layer_count(sprite) || !lowest->is_background || !lowest->is_shown)
        blank->a = 0;
    tm_picture_show_indices(picture);
    return true;
}

static void settle_indices(tm_picture *picture)
{
    tm_palette *palette = &picture->palette;
    for (size_t i = 0; i < tm_picture_area(picture); i++) {
        const tm_rgba entry = palette->colors[picture->indices[i]];
        if (!entry.a && !picture->pixels[i].a)
            picture->pixels[i] = entry;
        palette->count = TM_MAX(palette->count, picture->indices[i] + 1U);
    }
    memset(palette->colors + palette->count, 0,
           (TM_PALETTE_MAX_COLORS - palette->count) * sizeof(tm_rgba));
    tm_picture_check_indices(picture);
}

bool tm_ase_flatten(tm_ase_sprite *sprite, size_t first, tm_picture *picture, tm_error *error)
{
    if (!tm_picture_create(picture, sprite->width, sprite->height, error) ||
        (sprite->pixel_bytes == 1 && !start_indices(sprite, picture, error)))
        return false;
    frame all = {sprite, malloc((tm_ase_layer_count(sprite) + 1) * sizeof(item)), 0,
                 picture->indices};
    if (!all.items)
        return TM_FAIL_MEMORY(error);
    list_items(&all, first);
    const bool ok = draw_members(&all, TM_ASE_NO_GROUP, picture->pixels, error);
    free(all.items);
    if (ok && picture->indices)
        settle_indices(picture);
    return ok;
}
