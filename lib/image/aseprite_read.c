// Reads the chunks of an Aseprite file, a frame at a time.
#include "image/aseprite.h"

#include "base/little_endian.h"
#include "base/sort.h"
#include "image/aseprite_sprite.h"
#include "image/color_profile.h"

#include <stdlib.h>

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, HEADER_BYTES = 128 };
enum { HAS_OPACITY = 1, BLENDS_GROUPS = 2 };

enum {
    OLD_PALETTE = 0x0004,
    OLD_6_BIT_PALETTE = 0x0011,
    LAYER = 0x2004,
    CEL = 0x2005,
    PROFILE = 0x2007,
    PALETTE = 0x2019,
    TILESET = 0x2023,
};

typedef struct {
    tm_ase_sprite sprite;
    uint32_t flags;
    unsigned frame;
    size_t first_cel; // of this frame
    bool has_new_palette;
    unsigned levels;                   // of the last layer, and the groups round it
    int ancestors[TM_ASE_MOST_LEVELS]; // those layers
} reading;

bool tm_is_aseprite(tm_bytes file)
{
    const unsigned depth = tm_little_at(file, 12, 2);
    return tm_little_at(file, 4, 2) == FILE_MAGIC && (depth == 8 || depth == 16 || depth == 32);
}

static void skip_name(tm_reader *chunk)
{
    tm_read_bytes(chunk, tm_read_little(chunk, 2));
}

static void read_old_palette(tm_reader *chunk, bool has_6_bits, tm_palette *palette)
{
    unsigned entry = 0;
    for (unsigned packets = tm_read_little(chunk, 2); packets && !chunk->overrun; packets--) {
        entry += tm_read8(chunk);
        for (unsigned left = (uint8_t)(tm_read8(chunk) - 1) + 1U; left; left--, entry++) {
            uint8_t rgb[3];
            for (size_t i = 0; i < sizeof rgb; i++) {
                const unsigned sample = tm_read8(chunk);
                rgb[i] = (uint8_t)(has_6_bits ? sample << 2 | sample >> 4 : sample);
            }
            if (entry >= TM_PALETTE_MAX_COLORS)
                continue;
            palette->colors[entry] = (tm_rgba){rgb[0], rgb[1], rgb[2], TM_OPAQUE};
            palette->count = TM_MAX(palette->count, entry + 1);
        }
    }
}

static void read_palette(tm_reader *chunk, tm_palette *palette)
{
    enum { HAS_NAME = 1 };
    const uint32_t count = tm_read_little(chunk, 4), first = tm_read_little(chunk, 4);
    const uint32_t last = tm_read_little(chunk, 4);
    tm_read_bytes(chunk, 8);
    palette->count = TM_MIN(count, TM_PALETTE_MAX_COLORS);
    for (uint32_t entry = first; entry <= last && entry < palette->count; entry++) {
        const unsigned flags = tm_read_little(chunk, 2);
        const tm_bytes rgba = tm_read_bytes(chunk, 4);
        if (rgba.size)
            palette->colors[entry] =
                (tm_rgba){rgba.data[0], rgba.data[1], rgba.data[2], rgba.data[3]};
        if (flags & HAS_NAME)
            skip_name(chunk);
    }
}

static bool read_layer(reading *file, tm_reader *chunk, tm_error *error)
{
    enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64, GROUP = 1, TILE_MAP = 2 };
    const unsigned flags = tm_read_little(chunk, 2), kind = tm_read_little(chunk, 2);
    const unsigned level = tm_read_little(chunk, 2);
    tm_read32(chunk); // size
    const unsigned mode = tm_read_little(chunk, 2);
    const uint8_t opacity = tm_read8(chunk);
    tm_read_bytes(chunk, 3);
    skip_name(chunk);
    const size_t number = tm_ase_layer_count(&file->sprite);
    if (number == TM_ASE_MOST_LAYERS || level >= TM_ASE_MOST_LEVELS)
        return TM_FAIL(error, "has more than %d layers, or %d levels of groups; merge some",
                       TM_ASE_MOST_LAYERS, TM_ASE_MOST_LEVELS);
    if (level > file->levels)
        return TM_FAIL_ASE_DAMAGE(error);
    tm_ase_layer layer = {.group = TM_ASE_NO_GROUP,
                          .is_shown = flags & VISIBLE && !(flags & REFERENCE),
                          .is_background = flags & BACKGROUND,
                          .is_group = kind == GROUP,
                          .mode = (tm_layer_mode)mode,
                          .opacity = file->flags & HAS_OPACITY ? opacity : TM_OPAQUE,
                          .tileset = kind == TILE_MAP ? tm_read_little(chunk, 4) : 0};
    if (level) {
        const int number_above = file->ancestors[level - 1];
        const tm_ase_layer *above = &tm_ase_layers(&file->sprite)[number_above];
        layer.is_shown &= above->is_shown;
        layer.group = above->is_group && file->flags & BLENDS_GROUPS ? number_above : above->group;
    }
    if (layer.is_shown && (kind > TILE_MAP || mode >= TM_LAYER_MODES))
        return TM_FAIL(error, "layer %zu is of a kind that is not known here; flatten it",
                       number + 1);
    file->ancestors[level] = (int)number;
    file->levels = level + 1;
    tm_put(&file->sprite.layers, &layer, sizeof layer);
    return tm_buffer_check(&file->sprite.layers, error);
}

static int compare_cels(const void *first, const void *second)
{
    const tm_ase_cel *a = first, *b = second;
    return a->frame != b->frame ? (int)a->frame - (int)b->frame : (int)a->layer - (int)b->layer;
}

// A linked cel shares all but its place in the order of drawing with one of an earlier frame.
static bool follow_link(const reading *file, tm_reader *chunk, tm_ase_cel *cel)
{
    const tm_ase_cel key = {.frame = tm_read_little(chunk, 2), .layer = cel->layer};
    const tm_ase_cel *model = file->first_cel ? bsearch(&key, file->sprite.cels.data,
                                                        file->first_cel, sizeof key, compare_cels)
                                              : NULL;
    if (!model)
        return false;
    const int z = cel->z;
    *cel = *model;
    cel->frame = file->frame;
    cel->z = z;
    return true;
}

static bool read_cel(reading *file, tm_reader *chunk, tm_error *error)
{
    enum { RAW, LINKED, PACKED, TILE_MAP };
    tm_ase_cel cel = {.frame = file->frame, .layer = tm_read_little(chunk, 2)};
    cel.x = (int16_t)tm_read_little(chunk, 2);
    cel.y = (int16_t)tm_read_little(chunk, 2);
    cel.opacity = tm_read8(chunk);
    const unsigned kind = tm_read_little(chunk, 2);
    cel.z = (int16_t)tm_read_little(chunk, 2);
    tm_read_bytes(chunk, 5);
    if (cel.layer >= tm_ase_layer_count(&file->sprite))
        return TM_FAIL_ASE_DAMAGE(error);
    const tm_ase_layer *layer = &tm_ase_layers(&file->sprite)[cel.layer];
    if (!layer->is_shown)
        return true;
    if (layer->is_group || kind > TILE_MAP || (kind == LINKED && !follow_link(file, chunk, &cel)))
        return TM_FAIL_ASE_DAMAGE(error);
    if (kind != LINKED) {
        cel.image.width = tm_read_little(chunk, 2);
        cel.image.height = tm_read_little(chunk, 2);
        cel.image.is_packed = kind != RAW;
    }
    if (kind == TILE_MAP) {
        cel.tile_bytes = tm_read_little(chunk, 2) / 8U;
        cel.tile_mask = tm_read_little(chunk, 4);
        cel.x_flip = tm_read_little(chunk, 4);
        cel.y_flip = tm_read_little(chunk, 4);
        cel.diagonal_flip = tm_read_little(chunk, 4);
        tm_read_bytes(chunk, 10);
        if (cel.tile_bytes < 1 || cel.tile_bytes > 4)
            return TM_FAIL_ASE_DAMAGE(error);
    }
    if (kind != LINKED)
        cel.image.data = tm_read_bytes(chunk, tm_reader_left(chunk));
    tm_put(&file->sprite.cels, &cel, sizeof cel);
    return tm_buffer_check(&file->sprite.cels, error);
}

static bool read_tileset(tm_ase_sprite *sprite, tm_reader *chunk, tm_error *error)
{
    enum { HAS_LINK = 1, HAS_TILES = 2, HAS_EMPTY_0 = 4 };
    tm_ase_tileset set = {.id = tm_read_little(chunk, 4)};
    const uint32_t flags = tm_read_little(chunk, 4);
    set.count = tm_read_little(chunk, 4);
    set.width = tm_read_little(chunk, 2);
    set.height = tm_read_little(chunk, 2);
    set.has_empty_0 = flags & HAS_EMPTY_0;
    set.is_external = !(flags & HAS_TILES);
    tm_read_bytes(chunk, 16);
    skip_name(chunk);
    tm_read_bytes(chunk, flags & HAS_LINK ? 8 : 0);
    if (!set.is_external)
        set.packed = tm_read_bytes(chunk, tm_read_little(chunk, 4));
    if (sprite->tilesets.size == TM_ASE_MOST_LAYERS * sizeof set)
        return TM_FAIL(error, "has more than %d tilesets; remove some", TM_ASE_MOST_LAYERS);
    tm_put(&sprite->tilesets, &set, sizeof set);
    return tm_buffer_check(&sprite->tilesets, error);
}

static void read_profile(tm_ase_sprite *sprite, tm_reader *chunk)
{
    enum { ICC = 2 };
    if (tm_read_little(chunk, 2) != ICC)
        return;
    tm_read_bytes(chunk, 14);
    sprite->profile = tm_read_bytes(chunk, tm_read_little(chunk, 4));
}

static bool read_chunk(reading *file, unsigned kind, tm_reader *chunk, tm_error *error)
{
    file->has_new_palette |= kind == PALETTE;
    if (kind == PALETTE)
        read_palette(chunk, &file->sprite.palette);
    else if ((kind == OLD_PALETTE || kind == OLD_6_BIT_PALETTE) && !file->has_new_palette)
        read_old_palette(chunk, kind == OLD_6_BIT_PALETTE, &file->sprite.palette);
    else if (kind == PROFILE)
        read_profile(&file->sprite, chunk);
    return kind == LAYER     ? read_layer(file, chunk, error)
           : kind == CEL     ? read_cel(file, chunk, error)
           : kind == TILESET ? read_tileset(&file->sprite, chunk, error)
                             : true;
}

// Frames and chunks begin with a size that counts itself.
static tm_reader read_block(tm_reader *reader)
{
    const size_t size = tm_read_little(reader, 4);
    return (tm_reader){.bytes = tm_read_bytes(reader, TM_MAX(size, 4) - 4)};
}

static bool read_frame(reading *file, tm_reader frame, tm_error *error)
{
    const bool has_magic = tm_read_little(&frame, 2) == FRAME_MAGIC;
    const uint32_t old_count = tm_read_little(&frame, 2);
    tm_read32(&frame); // duration
    const uint32_t count = tm_read_little(&frame, 4);
    if (!has_magic)
        return TM_FAIL_ASE_DAMAGE(error);
    file->first_cel = file->sprite.cels.size / sizeof(tm_ase_cel);
    for (uint32_t left = count ? count : old_count; left; left--) {
        tm_reader chunk = read_block(&frame);
        const unsigned kind = tm_read_little(&chunk, 2);
        if (!read_chunk(file, kind, &chunk, error))
            return false;
        if (chunk.overrun)
            return TM_FAIL_ASE_DAMAGE(error);
    }
    const size_t cels = file->sprite.cels.size / sizeof(tm_ase_cel) - file->first_cel;
    if (!cels)
        return true;
    tm_ase_cel *first = (tm_ase_cel *)file->sprite.cels.data + file->first_cel;
    tm_stable_sort(first, cels, sizeof *first, compare_cels);
    for (size_t i = 1; i < cels; i++)
        if (first[i].layer == first[i - 1].layer)
            return TM_FAIL_ASE_DAMAGE(error);
    return true;
}

static bool put_frame(reading *file, tm_picture_sink *sink, tm_error *error)
{
    tm_picture picture = {0};
    const bool ok = tm_ase_flatten(&file->sprite, file->first_cel, &picture, error);
    if (ok && file->sprite.pixel_bytes > 1 && !sink->keeps_numbers)
        tm_profile_apply(file->sprite.profile, &picture);
    if (ok)
        return tm_sink_put(sink, &picture, error);
    tm_picture_free(&picture);
    return false;
}

bool tm_aseprite_read(tm_bytes bytes, tm_picture_sink *sink, tm_error *error)
{
    tm_reader reader = {.bytes = bytes};
    tm_reader header = {.bytes = tm_read_bytes(&reader, HEADER_BYTES)};
    reading file = {0};
    tm_ase_sprite *sprite = &file.sprite;
    tm_read_bytes(&header, 6); // size and magic
    const unsigned frames = tm_read_little(&header, 2);
    sprite->width = tm_read_little(&header, 2);
    sprite->height = tm_read_little(&header, 2);
    sprite->pixel_bytes = tm_read_little(&header, 2) / 8U;
    file.flags = tm_read_little(&header, 4);
    tm_read_bytes(&header, 10);
    sprite->transparent = tm_read8(&header);

    tm_reader rest = reader;
    for (unsigned i = 0; i < frames; i++)
        read_block(&rest);
    if (rest.overrun)
        return TM_FAIL(error, "the Aseprite file is cut off; copy or save it again");
    bool ok = tm_sink_begin(sink, sprite->width, sprite->height, frames, error);
    for (; ok && tm_sink_wants_more(sink); file.frame++)
        ok = read_frame(&file, read_block(&reader), error) && put_frame(&file, sink, error);
    tm_buffer_free(&sprite->layers);
    tm_buffer_free(&sprite->tilesets);
    tm_buffer_free(&sprite->cels);
    return ok;
}
