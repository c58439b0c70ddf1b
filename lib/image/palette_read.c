// Tells the kinds of palette file apart, and reads those that are not text.
#include "image/palette_file.h"

#include "base/file_kind.h"
#include "base/little_endian.h"
#include "image/ilbm.h"
#include "image/palette_text.h"
#include "image/rgb12.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { ACT_BYTES = 768, COUNTED_ACT_BYTES = 772, MOST_TEXT_BYTES = 1 << 20, DOS_END = 0x1a };

static bool read_picture(tm_bytes file, tm_palette *palette, tm_error *error)
{
    tm_picture picture;
    if (!tm_picture_read(file, &picture, error))
        return false;
    bool ok = true;
    for (unsigned i = 0; ok && i < picture.palette.count; i++)
        ok = tm_palette_add(palette, picture.palette.colors[i], error);
    for (size_t i = 0; ok && !picture.indices && i < tm_picture_area(&picture); i++) {
        unsigned entry = 0;
        while (entry < palette->count && !tm_same_rgb(palette->colors[entry], picture.pixels[i]))
            entry++;
        if (entry == palette->count && !tm_is_transparent(picture.pixels[i]))
            ok = tm_palette_add(palette, picture.pixels[i], error);
    }
    tm_picture_free(&picture);
    return ok;
}

static bool fail_cut_off(tm_error *error)
{
    return TM_FAIL(error, "the palette is cut off; copy or save it again");
}

static bool read_riff(tm_bytes file, tm_palette *palette, tm_error *error)
{
    tm_reader reader = {.bytes = file, .position = 12};
    while (!reader.overrun && !tm_bytes_match(tm_read_bytes(&reader, 4), 0, "data"))
        tm_read_bytes(&reader, TM_ROUND_UP((size_t)tm_read_little(&reader, 4), 2));
    tm_read_bytes(&reader, 6); // size and version
    for (unsigned left = tm_read_little(&reader, 2); left; left--) {
        const tm_bytes rgb = tm_read_bytes(&reader, 4);
        if (reader.overrun)
            break;
        if (!tm_palette_add(palette, (tm_rgba){rgb.data[0], rgb.data[1], rgb.data[2], 0}, error))
            return false;
    }
    return !reader.overrun || fail_cut_off(error);
}

static uint8_t read_fraction(tm_reader *reader)
{
    const uint32_t bits = tm_read32(reader);
    float value;
    memcpy(&value, &bits, sizeof value);
    return (uint8_t)lround(255 * fmin(fmax(value, 0), 1));
}

static bool fail_not_rgb(const tm_palette *palette, tm_error *error)
{
    return TM_FAIL(error, "swatch %u is not RGB; save the swatches as RGB", palette->count + 1);
}

// Adobe's swatch exchange format.
static bool read_swatch_blocks(tm_bytes file, tm_palette *palette, tm_error *error)
{
    enum { COLOR_BLOCK = 1 };
    tm_reader reader = {.bytes = file};
    tm_read_bytes(&reader, 8);
    for (uint32_t left = tm_read32(&reader); left && !reader.overrun; left--) {
        const unsigned kind = tm_read16(&reader);
        tm_reader block = {.bytes = tm_read_bytes(&reader, tm_read32(&reader))};
        if (kind != COLOR_BLOCK)
            continue;
        tm_read_bytes(&block, 2 * (size_t)tm_read16(&block)); // name
        const tm_bytes model = tm_read_bytes(&block, 4);
        const bool is_grey = tm_bytes_match(model, 0, "Gray");
        tm_rgba color = {.r = read_fraction(&block)};
        color.g = is_grey ? color.r : read_fraction(&block);
        color.b = is_grey ? color.r : read_fraction(&block);
        if (block.overrun)
            return fail_cut_off(error);
        if (!is_grey && !tm_bytes_match(model, 0, "RGB "))
            return fail_not_rgb(palette, error);
        if (!tm_palette_add(palette, color, error))
            return false;
    }
    return !reader.overrun || fail_cut_off(error);
}

// Photoshop's swatches: the version 1, a count and ten bytes a colour. Version 2 may repeat them.
enum { ACO_HEADER_BYTES = 4, ACO_COLOR_BYTES = 10 };

static bool is_aco(tm_bytes file)
{
    if (file.size <= ACO_HEADER_BYTES || tm_load16(file.data) != 1)
        return false;
    const size_t count = tm_load16(file.data + 2), end = ACO_HEADER_BYTES + count * ACO_COLOR_BYTES;
    return file.size == end ||
           (file.size >= end + 4 && tm_load32(file.data + end) == (2 << 16 | count));
}

static bool read_aco(tm_bytes file, tm_palette *palette, tm_error *error)
{
    for (size_t i = 0; i < tm_load16(file.data + 2); i++) {
        const uint8_t *swatch = file.data + ACO_HEADER_BYTES + i * ACO_COLOR_BYTES;
        if (tm_load16(swatch))
            return fail_not_rgb(palette, error);
        if (!tm_palette_add(palette, (tm_rgba){swatch[2], swatch[4], swatch[6], 0}, error))
            return false;
    }
    return true;
}

static bool is_utf16(tm_bytes file)
{
    return tm_bytes_match(file, 0, "\xff\xfe") || tm_bytes_match(file, 0, "\xfe\xff");
}

// Only ASCII matters here, so each other character of UTF-16 becomes a question mark.
static unsigned read_character(tm_reader *reader)
{
    if (!is_utf16(reader->bytes))
        return tm_read8(reader);
    const unsigned code =
        reader->bytes.data[0] == 0xff ? tm_read_little(reader, 2) : tm_read16(reader);
    return code > 127 ? '?' : code;
}

// Gives the file's text, or returns false if it is not text.
static bool decode_text(tm_bytes file, tm_buffer *text)
{
    const size_t mark = is_utf16(file) ? 2 : tm_bytes_match(file, 0, "\xef\xbb\xbf") ? 3 : 0;
    tm_reader reader = {.bytes = file, .position = mark};
    while (tm_reader_left(&reader)) {
        const unsigned code = read_character(&reader);
        if (code == DOS_END && tm_reader_left(&reader) <= 2)
            break;
        if (code < ' ' && !isspace((int)code))
            return false;
        tm_put8(text, code);
    }
    tm_put8(text, 0);
    return file.size > 0;
}

static uint8_t highest_byte(tm_bytes file, size_t step)
{
    uint8_t highest = 0;
    for (size_t at = 0; at < file.size; at += step)
        highest = TM_MAX(highest, file.data[at]);
    return highest;
}

// True if the file is up to 256 numbers of `size` bytes, whose first byte is at most `most`.
static bool is_raw(tm_bytes file, size_t size, uint8_t most)
{
    return file.size && file.size % size == 0 && file.size <= size * TM_PALETTE_MAX_COLORS &&
           highest_byte(file, size) <= most;
}

static void read_triples(const uint8_t *rgb, size_t step, size_t count, tm_palette *palette)
{
    for (*palette = (tm_palette){0}; palette->count < count; rgb += step)
        palette->colors[palette->count++] = (tm_rgba){rgb[0], rgb[1], rgb[2], TM_OPAQUE};
}

// An Adobe colour table, or the bare bytes of 16 to 256 colours, is known only by its size.
static bool is_table(tm_bytes file)
{
    for (size_t size = ACT_BYTES; size >= 3 * 16; size /= 2)
        if (file.size == size)
            return true;
    return file.size == COUNTED_ACT_BYTES;
}

// A bare table with no byte over 63 has the six bits of VGA.
static void read_table(tm_bytes file, tm_palette *palette)
{
    const size_t count = file.size > ACT_BYTES ? tm_load16(file.data + ACT_BYTES) : file.size / 3;
    uint8_t samples[ACT_BYTES];
    const bool is_vga = file.size <= ACT_BYTES && highest_byte(file, 1) < 64;
    for (size_t i = 0; i < TM_MIN(file.size, ACT_BYTES); i++)
        samples[i] = (uint8_t)(is_vga ? file.data[i] << 2 | file.data[i] >> 4 : file.data[i]);
    read_triples(samples, 3, count && count < TM_PALETTE_MAX_COLORS ? count : TM_PALETTE_MAX_COLORS,
                 palette);
}

// Each of the Falcon's 256 registers is red, green, 0 and blue.
static bool read_falcon_registers(tm_bytes file, tm_palette *palette)
{
    if (file.size != (size_t)4 * TM_PALETTE_MAX_COLORS ||
        highest_byte((tm_bytes){file.data + 2, file.size - 2}, 4))
        return false;
    read_triples(file.data, 4, TM_PALETTE_MAX_COLORS, palette);
    for (size_t i = 0; i < palette->count; i++)
        palette->colors[i].b = file.data[4 * i + 3];
    return true;
}

// In a copper list, each colour follows the address of its register.
static void drop_register_addresses(tm_palette *palette)
{
    enum { COLOR00 = 0x180, COLOR31 = 0x1be };
    const unsigned first = tm_rgb12_word(palette->colors[0]);
    if (palette->count < 4 || palette->count % 2 || first < COLOR00 || first > COLOR31)
        return;
    for (unsigned i = 0; i < palette->count; i += 2)
        if (!tm_same_rgb(palette->colors[i], tm_rgb12_color(first + i)))
            return;
    tm_palette colors = {0};
    for (unsigned i = 1; i < palette->count; i += 2)
        colors.colors[colors.count++] = palette->colors[i];
    *palette = colors;
}

// A table of light colours has no control characters either.
static bool is_mostly_ascii(tm_bytes file)
{
    size_t others = 0;
    for (size_t i = 0; i < file.size; i++)
        others += file.data[i] > 127;
    return others < file.size / 4;
}

static bool read_without_magic(tm_bytes file, tm_palette *palette, tm_error *error)
{
    *palette = (tm_palette){0};
    tm_buffer text = {0};
    const bool is_text = file.size <= MOST_TEXT_BYTES && decode_text(file, &text);
    const bool ok = is_text && tm_buffer_check(&text, error) &&
                    tm_palette_read_text((char *)text.data, palette, error);
    tm_buffer_free(&text);
    if (is_text && ((ok && palette->count) || !is_table(file) || is_mostly_ascii(file)))
        return ok;
    if (is_raw(file, 4, 0) && file.size != ACT_BYTES && file.size != COUNTED_ACT_BYTES)
        read_triples(file.data + 1, 4, file.size / 4, palette);
    else if (is_table(file) && !tm_file_kind(file))
        read_table(file, palette);
    else if (!read_falcon_registers(file, palette))
        return TM_FAIL_KIND(error, file,
                            "a palette; give a picture, .gpl, .pal, .act or a list of colours");
    return true;
}

static bool read_any(tm_bytes file, tm_palette *palette, tm_error *error)
{
    if (tm_is_ilbm(file))
        return tm_ilbm_read_palette(file, palette, error);
    if (tm_bytes_match(file, 0, "RIFF") && tm_bytes_match(file, 8, "PAL "))
        return read_riff(file, palette, error);
    if (tm_bytes_match(file, 0, "ASEF"))
        return read_swatch_blocks(file, palette, error);
    if (is_raw(file, 2, 15))
        *palette = tm_rgb12_read(file);
    else if (is_aco(file))
        return read_aco(file, palette, error);
    else if (tm_is_picture_file(file) && read_picture(file, palette, error))
        return true;
    // A table's first colours can look like the header of a picture.
    else if ((tm_is_picture_file(file) && (!is_table(file) || tm_file_kind(file))) ||
             !read_without_magic(file, palette, error))
        return false;
    drop_register_addresses(palette);
    return true;
}

bool tm_palette_read(tm_bytes file, tm_palette *palette, tm_error *error)
{
    *palette = (tm_palette){0};
    return read_any(file, palette, error) && (palette->count || TM_FAIL(error, "has no colours"));
}
