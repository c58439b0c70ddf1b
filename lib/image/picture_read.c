// Picks the reader for a file by its first bytes.
#include "image/picture_sink.h"

#include "base/file_kind.h"
#include "image/anim.h"
#include "image/aseprite.h"
#include "image/ilbm.h"
#include "image/magick.h"
#include "image/readers.h"

// A kind of file is known by `magic` or by `matches`, and has one of the two readers.
typedef struct {
    const char *magic;
    bool (*matches)(tm_bytes file);
    tm_still_reader *read_still;
    tm_frames_reader *read_frames;
} picture_kind;

static bool read_ilbm(tm_bytes file, bool keeps_numbers, tm_picture *picture, tm_error *error)
{
    (void)keeps_numbers;
    return tm_ilbm_read(file, picture, error);
}

// In either byte order, and BigTIFF too.
static bool is_tiff(tm_bytes file)
{
    return tm_bytes_have_magic(file, 0x49492a00) || tm_bytes_have_magic(file, 0x4d4d002a) ||
           tm_bytes_have_magic(file, 0x49492b00) || tm_bytes_have_magic(file, 0x4d4d002b);
}

static bool read_tiff(tm_bytes file, tm_picture_sink *sink, tm_error *error)
{
    return tm_magick_read_pages("TIFF", file, sink, error);
}

static const picture_kind *kind_of(tm_bytes file)
{
    static const picture_kind kinds[] = {
        // It begins with its size, which could spell the magic of another.
        {.matches = tm_is_aseprite, .read_frames = tm_aseprite_read},
        {.matches = tm_is_apng, .read_frames = tm_apng_read},
        {.magic = "\x89PNG", .read_still = tm_png_read},
        {.magic = "\xff\xd8\xff", .read_still = tm_jpeg_read},
        {.magic = "GIF8", .read_frames = tm_gif_read},
        {.magic = "BM", .read_still = tm_bmp_read},
        {.magic = "8BPS", .read_still = tm_psd_read},
        {.matches = tm_is_webp, .read_frames = tm_webp_read},
        {.matches = is_tiff, .read_frames = read_tiff},
        {.matches = tm_is_ilbm, .read_still = read_ilbm},
        {.matches = tm_is_anim, .read_frames = tm_anim_read},
        {.matches = tm_is_pcx, .read_still = tm_pcx_read},
        {.matches = tm_is_tga, .read_still = tm_tga_read},
    };
    for (const picture_kind *kind = kinds; kind < kinds + TM_COUNT(kinds); kind++)
        if (kind->magic ? tm_bytes_match(file, 0, kind->magic) : kind->matches(file))
            return kind;
    return NULL;
}

bool tm_is_picture(tm_bytes file)
{
    return kind_of(file);
}

bool tm_is_picture_file(tm_bytes file)
{
    return kind_of(file) != NULL;
}

bool tm_picture_read_frames(tm_bytes file, tm_picture_sink *sink, tm_error *error)
{
    const picture_kind *kind = kind_of(file);
    if (!kind)
        return TM_FAIL_KIND(
            error, file,
            "a PNG, JPEG, GIF, WebP, BMP, TGA, PCX, TIFF, PSD, Aseprite or IFF picture");
    if (kind->read_frames)
        return kind->read_frames(file, sink, error);
    tm_picture still = {0};
    const bool ok = kind->read_still(file, sink->keeps_numbers, &still, error) &&
                    tm_sink_put_still(sink, &still, error);
    tm_picture_free(&still);
    return ok;
}

static bool keep_frame(void *picture, tm_picture *frame, tm_error *error)
{
    (void)error;
    *(tm_picture *)picture = *frame;
    return true;
}

static bool read_first(tm_bytes file, bool keeps_numbers, tm_picture *picture, tm_error *error)
{
    *picture = (tm_picture){0};
    tm_picture_sink sink = {
        .take = keep_frame, .context = picture, .most = 1, .keeps_numbers = keeps_numbers};
    if (tm_picture_read_frames(file, &sink, error))
        return true;
    tm_picture_free(picture);
    return false;
}

bool tm_picture_read(tm_bytes file, tm_picture *picture, tm_error *error)
{
    return read_first(file, false, picture, error);
}

bool tm_picture_read_numbers(tm_bytes file, tm_picture *picture, tm_error *error)
{
    return read_first(file, true, picture, error);
}
