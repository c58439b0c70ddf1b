// Each playfield is converted as an indexed picture of its own, and their bits are interleaved.
#include "palette/convert.h"

#include "image/modes.h"
#include "palette/playfield.h"

typedef struct {
    unsigned colors;     // of one playfield, with its transparent 0
    unsigned back_first; // the register of the back playfield's 0, which is never shown
} shape;

typedef enum { FRONT, BACK, BOTH } layer;

// Where both playfields are clear, register 0 shows. So it is the back playfield's colour 0.
static unsigned register_of(shape screen, layer part, unsigned entry)
{
    if (part == BOTH && entry >= screen.colors)
        return screen.back_first + entry - screen.colors + 1;
    return part == BACK && entry ? screen.back_first + entry : entry;
}

static bool convert_layer(const tm_picture *picture, shape screen, layer part,
                          tm_convert_options options, tm_conversion *result, tm_error *error)
{
    const tm_palette_rules *all = options.rules;
    tm_palette_rules rules = {0};
    options.colors = part == BOTH ? 2 * screen.colors - 1 : screen.colors;
    for (unsigned entry = 0; all && entry < options.colors; entry++) {
        const unsigned number = register_of(screen, part, entry);
        const bool is_missing = all->count && number >= all->count;
        rules.use[entry] = is_missing ? TM_ENTRY_RESERVED : all->use[number];
        rules.colors[entry] = all->colors[number];
    }
    options.rules = &rules;
    options.clear_zero = part == FRONT || tm_picture_has_transparency(picture);
    options.display.mode = TM_MODE_INDEXED;
    return tm_playfield_convert(picture, 1, options, result, error);
}

static void add_layer(const tm_conversion *from, shape screen, layer part, tm_conversion *result)
{
    tm_bitmap *bitmap = &result->bitmap;
    for (unsigned entry = part == FRONT; entry < from->bitmap.palette.count; entry++)
        bitmap->palette.colors[register_of(screen, part, entry)] =
            from->bitmap.palette.colors[entry];
    for (size_t i = 0; i < tm_bitmap_area(bitmap); i++) {
        const unsigned number = register_of(screen, part, from->bitmap.indices[i]);
        bitmap->indices[i] |= number < screen.back_first
                                  ? tm_dual_value(number, 0)
                                  : tm_dual_value(0, number - screen.back_first);
    }
    result->method = TM_MAX(result->method, from->method);
    result->distance += from->distance;
    result->widened |= from->widened;
    result->rounded_colors += from->rounded_colors;
    result->translucent_pixels += from->translucent_pixels;
}

bool tm_convert_dual(const tm_picture *front, const tm_picture *back, tm_convert_options options,
                     tm_conversion *result, tm_error *error)
{
    *result = (tm_conversion){.method = back ? TM_INDICES_KEPT : TM_RENUMBERED};
    if (back && (back->width != front->width || back->height != front->height))
        return TM_FAIL(error, "is %ux%u, but the back playfield is %ux%u; make them one size",
                       front->width, front->height, back->width, back->height);
    if (!tm_convert_check(options, error))
        return false;
    const unsigned colors =
        options.colors ? options.colors : tm_convert_most_colors(options.display);
    tm_bitmap *bitmap = &result->bitmap;
    if (!tm_bitmap_create(bitmap, front->width, front->height, 2 * tm_planes_for(colors), error))
        return false;
    bitmap->display = options.display;
    bitmap->palette.count = tm_bitmap_registers(bitmap);
    for (unsigned i = 0; i < bitmap->palette.count; i++)
        bitmap->palette.colors[i].a = TM_OPAQUE;
    const shape screen = {colors, bitmap->palette.count / 2};

    bool ok = true;
    for (layer part = back ? FRONT : BOTH; ok && part <= (back ? BACK : BOTH); part++) {
        tm_conversion one = {0};
        ok = convert_layer(part == BACK ? back : front, screen, part, options, &one, error);
        if (ok)
            add_layer(&one, screen, part, result);
        tm_bitmap_free(&one.bitmap);
    }
    ok = ok && tm_bitmap_add_mask(bitmap, back ? back : front, error);
    for (size_t i = 0; ok && bitmap->mask && i < tm_bitmap_area(bitmap); i++)
        bitmap->mask[i] = bitmap->indices[i] != 0;
    if (!ok)
        tm_bitmap_free(bitmap);
    return ok;
}
