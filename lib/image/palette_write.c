#include "image/palette_file.h"

#include "base/path.h"
#include "base/text.h"
#include "image/copper.h"
#include "image/ilbm.h"
#include "image/png.h"
#include "image/rgb12.h"

const char *const tm_palette_form_names[] = {"words",  "longs", "copper", "loadrgb4", "loadrgb32",
                                             "falcon", "gpl",   "jasc",   "act",      "hex",
                                             "png",    "iff",   NULL};

tm_palette_form tm_palette_form_of(const char *path, tm_palette_form otherwise)
{
    static const struct {
        const char *extension;
        tm_palette_form form;
    } forms[] = {
        {"cop", TM_PALETTE_COPPER}, {"gpl", TM_PALETTE_GPL},  {"act", TM_PALETTE_ACT},
        {"hex", TM_PALETTE_HEX},    {"txt", TM_PALETTE_HEX},  {"png", TM_PALETTE_PNG},
        {"iff", TM_PALETTE_IFF},    {"ilbm", TM_PALETTE_IFF}, {"lbm", TM_PALETTE_IFF},
    };
    for (size_t i = 0; i < TM_COUNT(forms); i++)
        if (tm_caseless_equal(tm_path_extension(path), forms[i].extension))
            return forms[i].form;
    return otherwise;
}

static void write_entry(tm_buffer *out, tm_rgba color, tm_palette_form form)
{
    const uint32_t spread = 0x01010101;
    switch (form) {
    case TM_PALETTE_LONGS:
        tm_put32(out, (uint32_t)(color.r << 16 | color.g << 8 | color.b));
        break;
    case TM_PALETTE_LOADRGB32:
        tm_put32(out, color.r * spread);
        tm_put32(out, color.g * spread);
        tm_put32(out, color.b * spread);
        break;
    case TM_PALETTE_FALCON:
        tm_put(out, (uint8_t[]){color.r, color.g, 0, color.b}, 4);
        break;
    case TM_PALETTE_GPL:
        tm_put_text(out, "%3u %3u %3u\t#%02x%02x%02x\n", color.r, color.g, color.b, color.r,
                    color.g, color.b);
        break;
    case TM_PALETTE_JASC:
        tm_put_text(out, "%u %u %u\r\n", color.r, color.g, color.b);
        break;
    case TM_PALETTE_ACT:
        tm_put(out, &color, 3);
        break;
    case TM_PALETTE_HEX:
        tm_put_text(out, "%02x%02x%02x\n", color.r, color.g, color.b);
        break;
    default:
        tm_put16(out, tm_rgb12_word(color));
    }
}

static void write_list(tm_buffer *out, const tm_palette *palette, tm_palette_form form,
                       unsigned first_register)
{
    enum { NO_TRANSPARENT_ENTRY = 0xffff };
    if (form == TM_PALETTE_LOADRGB32)
        tm_put32(out, palette->count << 16 | first_register);
    else if (form == TM_PALETTE_GPL)
        tm_put_text(out, "GIMP Palette\nName: Amiga\nColumns: 16\n#\n");
    else if (form == TM_PALETTE_JASC)
        tm_put_text(out, "JASC-PAL\r\n0100\r\n%u\r\n", palette->count);

    for (unsigned i = 0; i < (form == TM_PALETTE_ACT ? TM_PALETTE_MAX_COLORS : palette->count); i++)
        write_entry(out, palette->colors[i], form);

    if (form == TM_PALETTE_LOADRGB32)
        tm_put32(out, 0);
    else if (form == TM_PALETTE_ACT)
        tm_put32(out, palette->count << 16 | NO_TRANSPARENT_ENTRY);
}

// An indexed picture with a square of each colour.
static bool write_swatches(tm_buffer *out, const tm_palette *palette, tm_palette_form form,
                           tm_error *error)
{
    enum { SIDE = 8, MOST_COLUMNS = 16 };
    const unsigned columns = TM_MIN(palette->count, MOST_COLUMNS);
    const unsigned rows = (palette->count + MOST_COLUMNS - 1) / MOST_COLUMNS;
    tm_bitmap sheet;
    if (!tm_bitmap_create(&sheet, columns * SIDE, rows * SIDE, tm_planes_for(palette->count),
                          error))
        return false;
    sheet.palette = *palette;
    for (unsigned i = 0; i < palette->count; i++)
        sheet.palette.colors[i].a = TM_OPAQUE;
    for (size_t i = 0; i < tm_bitmap_area(&sheet); i++) {
        const size_t entry = i / sheet.width / SIDE * columns + i % sheet.width / SIDE;
        sheet.indices[i] = (uint8_t)(entry < palette->count ? entry : 0);
    }
    const bool ok =
        (form == TM_PALETTE_PNG ? tm_png_write_indexed : tm_ilbm_write)(out, &sheet, error);
    tm_bitmap_free(&sheet);
    return ok;
}

bool tm_palette_write(tm_buffer *out, const tm_palette *palette, tm_palette_form form,
                      tm_palette_target target, tm_error *error)
{
    const bool is_copper = form == TM_PALETTE_COPPER;
    const unsigned registers = is_copper && !target.display.aga ? 32 : TM_PALETTE_MAX_COLORS;
    if ((is_copper || form == TM_PALETTE_LOADRGB32) &&
        target.first_register + palette->count > registers)
        return TM_FAIL(error, "%u colours from register %u do not fit in the %u that there are",
                       palette->count, target.first_register, registers);
    if (form == TM_PALETTE_PNG || form == TM_PALETTE_IFF)
        return write_swatches(out, palette, form, error);
    if (is_copper)
        tm_copper_write_palette(out, palette, target);
    else
        write_list(out, palette, form, target.first_register);
    return tm_buffer_check(out, error);
}
