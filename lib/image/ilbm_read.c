#include "base/iff.h"
#include "image/ilbm.h"

#include "base/pi.h"
#include "image/ilbm_file.h"
#include "image/ilbm_format.h"
#include "image/modes.h"
#include "image/rgb12.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PLANES = 32, LONGEST_RUN = 128 };

static bool fail_cut_off(tm_error *error)
{
    return TM_FAIL(error, "the IFF file is cut off; copy or save it again");
}

bool tm_is_ilbm(tm_bytes file)
{
    return tm_bytes_match(file, 0, "FORM") &&
           (tm_bytes_match(file, 8, "ILBM") || tm_bytes_match(file, 8, "PBM "));
}

static void read_header(tm_ilbm_file *file)
{
    tm_reader reader = {.bytes = file->header};
    file->width = tm_read16(&reader);
    file->height = tm_read16(&reader);
    tm_read32(&reader); // position
    file->planes = tm_read8(&reader);
    file->masking = tm_read8(&reader);
    file->compression = tm_read8(&reader);
    file->flags = tm_read8(&reader);
    file->transparent = tm_read16(&reader);
}

// Old programs got sizes wrong, so a chunk that claims too much gets what there is.
tm_ilbm_file tm_ilbm_open(tm_bytes bytes)
{
    tm_ilbm_file file = {.is_chunky = tm_bytes_match(bytes, 8, "PBM ")};
    const struct {
        const char *name;
        tm_bytes *contents;
    } known[] = {{"BMHD", &file.header},      {"CMAP", &file.colors},       {"CAMG", &file.mode},
                 {"BODY", &file.body},        {"PCHG", &file.pchg},         {"SHAM", &file.sham},
                 {"CTBL", &file.ctbl},        {"ANHD", &file.frame_header}, {"DLTA", &file.delta},
                 {"DPAN", &file.paint_header}};
    tm_reader reader = tm_iff_open(bytes);
    for (tm_iff_chunk chunk; tm_iff_next(&reader, &chunk);) {
        tm_ilbm_read_range(chunk, &file.ranges);
        for (size_t i = 0; i < TM_COUNT(known); i++)
            if (tm_bytes_match(chunk.name, 0, known[i].name) && !known[i].contents->data)
                *known[i].contents = chunk.contents;
    }
    file.is_cut_off = tm_load32(bytes.data + 4) > bytes.size - 8;
    read_header(&file);
    return file;
}

// Some programs call any 64 colours EHB. Their palette gives them away: its upper half is neither
// filler nor half as bright as the lower.
static bool has_64_own_colors(const tm_ilbm_file *file)
{
    enum { HALF_BYTES = 3 * TM_EHB_REGISTERS };
    if (file->colors.size != 2 * HALF_BYTES)
        return false;
    const uint8_t *lower = file->colors.data, *upper = lower + HALF_BYTES;
    bool is_half = true;
    for (size_t i = 0; i < HALF_BYTES; i++)
        is_half &= abs(upper[i] - lower[i] / 2) < TM_RGB12_STEP;
    return !is_half && memcmp(upper, upper + 3, HALF_BYTES - 3) != 0 &&
           memcmp(upper, lower, HALF_BYTES) != 0;
}

static tm_display display_of(const tm_ilbm_file *file)
{
    uint32_t bits = file->mode.size >= 4 ? tm_load32(file->mode.data) : 0;
    const size_t colors = file->colors.size / 3;
    // Before there were 64 colours, six planes with no mode could only be one of these.
    if (!file->mode.size && !file->is_chunky && file->planes == 6 && colors && colors <= 32)
        bits = colors <= 16 ? TM_ILBM_CAMG_HAM : TM_ILBM_CAMG_EHB;

    tm_display display = {.hires = bits & TM_ILBM_CAMG_HIRES, .laced = bits & TM_ILBM_CAMG_LACE};
    if (file->planes > 8)
        return display;
    if (bits & TM_ILBM_CAMG_HAM && file->planes >= 5)
        display.mode = file->planes > 6 ? TM_MODE_HAM8 : TM_MODE_HAM6;
    else if (bits & TM_ILBM_CAMG_EHB && file->planes == 6 && !has_64_own_colors(file))
        display.mode = TM_MODE_EHB;
    else if (bits & TM_ILBM_CAMG_DUAL && file->planes >= 2)
        display.mode = TM_MODE_DUAL;
    display.aga = file->planes > tm_display_planes(display);
    return display;
}

static tm_palette palette_of(const tm_ilbm_file *file, unsigned most)
{
    tm_palette palette = {.count = (unsigned)TM_MIN(file->colors.size / 3, most)};
    for (size_t i = 0; i < palette.count; i++) {
        const uint8_t *rgb = file->colors.data + 3 * i;
        palette.colors[i] = (tm_rgba){rgb[0], rgb[1], rgb[2], TM_OPAQUE};
    }
    if (!(file->flags & TM_ILBM_FLAG_8_BIT_PALETTE))
        tm_rgb12_widen(&palette);
    return palette;
}

bool tm_ilbm_read_palette(tm_bytes bytes, tm_palette *palette, tm_error *error)
{
    const tm_ilbm_file file = tm_ilbm_open(bytes);
    if (file.is_cut_off && !file.body.data)
        return fail_cut_off(error);
    const bool has_screen = file.body.size && file.planes >= 1 && file.planes <= 8;
    *palette = palette_of(&file, has_screen ? tm_display_registers(display_of(&file), file.planes)
                                            : TM_PALETTE_MAX_COLORS);
    return palette->count || TM_FAIL(error, "the IFF file has no palette");
}

// A file without a palette is grey. One with too few colours is filled up with black.
static void set_registers(const tm_ilbm_file *file, tm_bitmap *bitmap)
{
    const unsigned registers = tm_bitmap_registers(bitmap);
    tm_palette *palette = &bitmap->palette;
    *palette = palette_of(file, registers);
    for (unsigned i = palette->count; i < registers; i++) {
        const uint8_t grey = (uint8_t)(file->colors.size ? 0 : i * 255 / (registers - 1));
        palette->colors[i] = (tm_rgba){grey, grey, grey, TM_OPAQUE};
    }
    palette->count = registers;
    for (unsigned i = 0; bitmap->display.mode == TM_MODE_HAM6 && i < registers; i++) {
        const tm_rgba color = palette->colors[i]; // HAM6 has only the top four bits
        palette->colors[i] =
            tm_rgb12_color((color.r & 0xf0U) << 4 | (color.g & 0xf0U) | color.b >> 4);
    }
    if (file->masking == TM_ILBM_MASK_TRANSPARENT_COLOR && file->transparent < registers)
        palette->colors[file->transparent].a = 0;
}

// Unpacks on demand, since some programs let a run cross the end of a row.
typedef struct {
    tm_reader reader;
    bool is_packed, repeats;
    size_t run;
    uint8_t byte;
} body_reader;

static uint8_t next_byte(body_reader *body)
{
    if (!body->is_packed)
        return tm_read8(&body->reader);
    while (!body->run) {
        const size_t code = tm_read8(&body->reader);
        body->repeats = code > LONGEST_RUN;
        body->run = body->repeats ? 257 - code : code < LONGEST_RUN ? code + 1 : 0;
        if (body->repeats)
            body->byte = tm_read8(&body->reader);
    }
    body->run--;
    return body->repeats ? body->byte : tm_read8(&body->reader);
}

// Sets `bit` in one byte of each pixel, where the next row of a plane has a 1.
static void read_plane_row(body_reader *body, size_t width, uint8_t *to, size_t step, unsigned bit)
{
    for (size_t x = 0; x < TM_ROUND_UP(width, 16); x += 8) {
        const unsigned byte = next_byte(body);
        for (size_t i = 0; i < 8 && x + i < width; i++)
            to[(x + i) * step] |= (uint8_t)((byte >> (7 - i) & 1) << bit);
    }
}

static void read_bitmap_row(const tm_ilbm_file *file, body_reader *body, tm_bitmap *bitmap,
                            size_t y)
{
    const size_t width = bitmap->width;
    uint8_t *row = bitmap->indices + y * width;
    for (size_t x = 0; file->is_chunky && x < TM_ROUND_UP(width, 2); x++) {
        const uint8_t index = next_byte(body);
        if (x < width)
            row[x] = (uint8_t)(index & ((1U << file->planes) - 1));
    }
    for (unsigned plane = 0; !file->is_chunky && plane < file->planes; plane++)
        read_plane_row(body, width, row, 1, tm_ilbm_hardware_plane(bitmap->display.mode, plane));
    if (bitmap->mask)
        read_plane_row(body, width, bitmap->mask + y * width, 1, 0);
}

static bool read_slices(const tm_ilbm_file *file, tm_bitmap *bitmap, tm_error *error)
{
    if (file->pchg.size)
        return tm_ilbm_read_pchg(file->pchg, bitmap, error);
    if (file->sham.size > 2)
        return tm_ilbm_read_color_table((tm_bytes){file->sham.data + 2, file->sham.size - 2},
                                        bitmap, error);
    return !file->ctbl.size || tm_ilbm_read_color_table(file->ctbl, bitmap, error);
}

static bool read_bitmap(const tm_ilbm_file *file, body_reader *body, tm_bitmap *bitmap,
                        tm_error *error)
{
    const tm_display display = display_of(file);
    const unsigned planes = display.mode == TM_MODE_HAM8 ? 8 : file->planes;
    if (!tm_bitmap_create(bitmap, file->width, file->height, planes, error))
        return false;
    bitmap->display = display;
    bitmap->ranges = file->ranges;
    tm_ranges_limit(&bitmap->ranges, tm_bitmap_registers(bitmap));
    set_registers(file, bitmap);
    if (file->masking == TM_ILBM_MASK_PLANE && !file->is_chunky) {
        bitmap->mask = calloc(tm_bitmap_area(bitmap), 1);
        if (!bitmap->mask)
            return TM_FAIL_MEMORY(error);
    }
    for (size_t y = 0; y < bitmap->height && !body->reader.overrun; y++)
        read_bitmap_row(file, body, bitmap, y);
    return read_slices(file, bitmap, error);
}

static bool show_bitmap(const tm_ilbm_file *file, const tm_bitmap *bitmap, tm_picture *picture,
                        tm_error *error)
{
    if (!tm_bitmap_render(bitmap, picture, error))
        return false;
    const size_t area = tm_bitmap_area(bitmap);
    const bool is_keyed = file->masking == TM_ILBM_MASK_TRANSPARENT_COLOR;
    for (size_t i = 0; i < area; i++)
        if (bitmap->mask ? !bitmap->mask[i] : is_keyed && bitmap->indices[i] == file->transparent)
            picture->pixels[i].a = 0;
    if (!tm_bitmap_is_indexed(bitmap))
        return true;
    picture->palette = tm_mode_colors(bitmap->display, bitmap->planes, &bitmap->palette);
    for (unsigned i = 0; i < picture->palette.count; i++)
        picture->palette.colors[i].a = is_keyed && i == file->transparent ? 0 : TM_OPAQUE;
    picture->indices = malloc(TM_MAX(area, 1));
    if (!picture->indices)
        return TM_FAIL_MEMORY(error);
    memcpy(picture->indices, bitmap->indices, area);
    return true;
}

static bool read_native(const tm_ilbm_file *file, body_reader *body, tm_picture *picture,
                        tm_error *error)
{
    tm_bitmap *bitmap = calloc(1, sizeof *bitmap);
    if (!bitmap)
        return TM_FAIL_MEMORY(error);
    const bool ok = read_bitmap(file, body, bitmap, error) &&
                    (body->reader.overrun || show_bitmap(file, bitmap, picture, error));
    picture->native = bitmap;
    return ok;
}

// Eight planes each of red, green, blue and perhaps alpha.
static bool read_true_color(const tm_ilbm_file *file, body_reader *body, tm_picture *picture,
                            tm_error *error)
{
    if (!tm_picture_create(picture, file->width, file->height, error))
        return false;
    for (size_t y = 0; y < file->height && !body->reader.overrun; y++) {
        tm_rgba *row = picture->pixels + y * file->width;
        uint8_t mask[TM_PICTURE_MAX_SIDE];
        memset(mask, file->masking != TM_ILBM_MASK_PLANE, file->width);
        for (unsigned plane = 0; plane < file->planes; plane++)
            read_plane_row(body, file->width, (uint8_t *)row + plane / 8, sizeof *row, plane % 8);
        if (file->masking == TM_ILBM_MASK_PLANE)
            read_plane_row(body, file->width, mask, 1, 0);
        for (size_t x = 0; x < file->width; x++)
            row[x].a = !mask[x] ? 0 : file->planes == MOST_PLANES ? row[x].a : TM_OPAQUE;
    }
    return true;
}

static bool is_true_color(const tm_ilbm_file *file)
{
    return !file->is_chunky && (file->planes == 24 || file->planes == MOST_PLANES);
}

size_t tm_ilbm_row_step(const tm_ilbm_file *file)
{
    return TM_ROUND_UP((size_t)file->width, 16) / 8 *
           (file->planes + (file->masking == TM_ILBM_MASK_PLANE));
}

bool tm_ilbm_check(const tm_ilbm_file *file, tm_error *error)
{
    if (!is_true_color(file) && (file->planes < 1 || file->planes > 8))
        return TM_FAIL(error, "the IFF picture has %u planes; save it with 1 to 8, or 24",
                       file->planes);
    if (file->compression > TM_ILBM_COMPRESSION_BYTE_RUN)
        return TM_FAIL(error, "the IFF picture has packing method %u; save it with ByteRun1",
                       file->compression);
    if (!tm_picture_check_size(file->width, file->height, error))
        return false;
    const size_t bytes = (file->is_chunky ? file->width : tm_ilbm_row_step(file)) * file->height;
    return !file->body.size ||
           bytes / (file->compression ? LONGEST_RUN / 2 : 1) <= file->body.size ||
           fail_cut_off(error);
}

bool tm_ilbm_unpack(const tm_ilbm_file *file, uint8_t *bytes, tm_error *error)
{
    body_reader body = {.reader = {.bytes = file->body}, .is_packed = file->compression};
    if (!tm_ilbm_check(file, error))
        return false;
    for (size_t left = tm_ilbm_row_step(file) * file->height; left; left--)
        *bytes++ = next_byte(&body);
    return !body.reader.overrun || fail_cut_off(error);
}

bool tm_ilbm_decode(const tm_ilbm_file *file, tm_picture *picture, tm_error *error)
{
    body_reader body = {.reader = {.bytes = file->body}, .is_packed = file->compression};
    if (!tm_ilbm_check(file, error) ||
        !(is_true_color(file) ? read_true_color : read_native)(file, &body, picture, error))
        return false;
    picture->display = picture->native ? picture->native->display : display_of(file);
    if (picture->native)
        picture->ranges = picture->native->ranges;
    return !body.reader.overrun || fail_cut_off(error);
}

bool tm_ilbm_read(tm_bytes bytes, tm_picture *picture, tm_error *error)
{
    const tm_ilbm_file file = tm_ilbm_open(bytes);
    if (!file.body.size || !file.header.size)
        return file.is_cut_off ? fail_cut_off(error)
                               : TM_FAIL(error, "the IFF file holds no pixels");
    return tm_ilbm_decode(&file, picture, error);
}
