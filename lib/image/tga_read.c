// ImageMagick decodes a TGA's pixels. It overlooks a palette that is not used, grey with alpha, and
// what the footer says of the alpha channel.
#include "image/readers.h"

#include "base/little_endian.h"
#include "image/magick.h"
#include "image/orientation.h"

enum { MAP_TYPE_AT = 1, KIND_AT = 2, DEPTH_AT = 16, FLAGS_AT = 17, HEADER = 18, FOOTER = 26 };
enum { MAPPED = 1, TRUE_COLOR = 2, GREY = 3, RLE = 8 };
enum { RIGHT_TO_LEFT = 0x10, TOP_DOWN = 0x20 };
enum { NO_ALPHA, ALPHA_TO_IGNORE, ALPHA_TO_RETAIN, STRAIGHT_ALPHA, PREMULTIPLIED_ALPHA };

static bool is_depth(unsigned bits)
{
    return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

static unsigned kind_of(tm_bytes file)
{
    return file.data[KIND_AT] & ~(unsigned)RLE;
}

bool tm_is_tga(tm_bytes file)
{
    if (file.size < HEADER || kind_of(file) < MAPPED || kind_of(file) > GREY)
        return false;
    const unsigned map_type = file.data[MAP_TYPE_AT];
    return (map_type == 1 ? is_depth(file.data[7]) : map_type == 0 && kind_of(file) != MAPPED) &&
           is_depth(file.data[DEPTH_AT]) && tm_little_at(file, 12, 2) && tm_little_at(file, 14, 2);
}

static bool is_grey_with_alpha(tm_bytes file)
{
    return kind_of(file) == GREY && file.data[DEPTH_AT] == 16;
}

// The rows stay in the order of the file.
static void put_file(tm_buffer *out, tm_bytes file, tm_bytes map, tm_bytes pixels)
{
    const bool is_mapped = kind_of(file) == MAPPED, is_split = is_grey_with_alpha(file);
    const unsigned flags = file.data[FLAGS_AT];
    tm_put8(out, 0);
    tm_put8(out, is_mapped);
    tm_put8(out, is_split ? TRUE_COLOR | (file.data[KIND_AT] & RLE) : file.data[KIND_AT]);
    for (size_t at = KIND_AT + 1; at < FLAGS_AT; at++)
        tm_put8(out, is_mapped || at > 7 ? file.data[at] : 0);
    tm_put8(out, (flags & ~(unsigned)RIGHT_TO_LEFT) | TOP_DOWN | is_split);
    if (is_mapped)
        tm_put_bytes(out, map);
    tm_put_bytes(out, pixels);
}

// The two bytes were read as five bits of each colour, and one of alpha.
static void join_grey_and_alpha(tm_picture *picture)
{
    for (tm_rgba *at = picture->pixels; at < picture->pixels + tm_picture_area(picture); at++) {
        const int word = at->a >> 7 << 15 | at->r >> 3 << 10 | at->g >> 3 << 5 | at->b >> 3;
        *at = (tm_rgba){(uint8_t)word, (uint8_t)word, (uint8_t)word, (uint8_t)(word >> 8)};
    }
}

static bool has_footer(tm_bytes file)
{
    enum { SIGNATURE_AT = 8 };
    return file.size >= HEADER + FOOTER &&
           tm_bytes_match(file, file.size - FOOTER + SIGNATURE_AT, "TRUEVISION-XFILE");
}

static unsigned alpha_use(tm_bytes file)
{
    enum { USE_AT = 494 };
    if (!has_footer(file))
        return STRAIGHT_ALPHA;
    const size_t extension = tm_little_at(file, file.size - FOOTER, 4);
    if (!extension || extension + USE_AT >= file.size)
        return STRAIGHT_ALPHA;
    return file.data[extension + USE_AT];
}

// Programs that write NO_ALPHA often do have some, so there the pixels decide.
static void settle_alpha(unsigned use, tm_picture *picture)
{
    if (use == ALPHA_TO_IGNORE || use == ALPHA_TO_RETAIN || tm_picture_is_blank(picture))
        tm_picture_make_opaque(picture);
    if (use == PREMULTIPLIED_ALPHA)
        tm_picture_remove_backdrop(picture, 0);
}

bool tm_tga_read(tm_bytes file, bool keeps_numbers, tm_picture *picture, tm_error *error)
{
    (void)keeps_numbers;
    static const uint8_t orientations[] = {TM_BOTTOM_LEFT, TM_BOTTOM_RIGHT, TM_TOP_LEFT,
                                           TM_TOP_RIGHT};
    if (!tm_picture_check_size(tm_little_at(file, 12, 2), tm_little_at(file, 14, 2), error))
        return false;
    // ImageMagick 7 would act on the footer, in its own way.
    tm_reader reader = {.bytes = {file.data, file.size - (has_footer(file) ? FOOTER : 0)}};
    tm_read_bytes(&reader, HEADER + (size_t)file.data[0]);
    const size_t entries = file.data[MAP_TYPE_AT] ? tm_little_at(file, 5, 2) : 0;
    const tm_bytes map = tm_read_bytes(&reader, entries * ((file.data[7] + 7U) / 8));
    if (reader.overrun)
        return TM_FAIL_CUT_OFF(error, "TGA");
    tm_buffer plain = {0};
    put_file(&plain, file, map, tm_read_bytes(&reader, tm_reader_left(&reader)));
    if (!tm_magick_read_built("TGA", &plain, (tm_bytes){0}, picture, error))
        return false;
    if (is_grey_with_alpha(file))
        join_grey_and_alpha(picture);
    settle_alpha(alpha_use(file), picture);
    return tm_picture_turn_upright(picture, orientations[file.data[FLAGS_AT] >> 4 & 3], error);
}
