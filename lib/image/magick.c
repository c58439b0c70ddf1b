#include "image/magick.h"

#include "image/color_profile.h"
#include "image/orientation.h"
#include "os/shared_library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// What differs between ImageMagick 7 and 6, but for where faults and pixels lie.
#if __has_include(<MagickCore/MagickCore.h>)
#include <MagickCore/MagickCore.h>
#define AND_EXCEPTION(magick) , (magick)->exception
#define HAS_ALPHA(image) ((image)->alpha_trait != UndefinedPixelTrait)
#define PALETTE_ALPHA(entry) (entry).alpha
#define INDEX_FUNCTIONS(X)
#else
#include <magick/MagickCore.h>
#define AND_EXCEPTION(magick)
#define HAS_ALPHA(image) (image)->matte
#define PALETTE_ALPHA(entry) (QuantumRange - (entry).opacity)
#define INDEX_FUNCTIONS(X) X(GetVirtualIndexQueue)
#endif

// clang-format off
#define FUNCTIONS(X) \
    X(AcquireExceptionInfo) X(AcquireImageInfo) X(BlobToImage) X(DestroyExceptionInfo) \
    X(DestroyImageInfo) X(DestroyImageList) X(ExportImagePixels) X(GetImageProfile) \
    X(GetImageProperty) X(GetMagickInfo) X(GetMagickResourceLimit) INDEX_FUNCTIONS(X) \
    X(GetVirtualPixels) X(MagickCoreGenesis) X(SetImageOption) X(SetMagickResourceLimit) \
    X(TransformImageColorspace)
// clang-format on
#define POINTER(name) __typeof__(name) *(name);

typedef struct {
    FUNCTIONS(POINTER)
    const char *format;
    bool uses_own_profile;
    tm_bytes profile; // otherwise
    ImageInfo *request;
    ExceptionInfo *exception;
    Image *images;
} decoding;

// Linking the shared library would more than double the time that a small PNG takes.
static bool find_functions(decoding *magick, tm_error *error)
{
#ifdef TM_MAGICK_LIBRARY
#define IMPORT(name) {#name, &magick->name},
    const tm_import imports[] = {FUNCTIONS(IMPORT)};
    return tm_import_functions(TM_MAGICK_LIBRARY, imports, TM_COUNT(imports), error);
#else
#define LINKED(name) magick->name = (name);
    (void)error;
    FUNCTIONS(LINKED)
    return true;
#endif
}

static bool begin(decoding *magick, tm_error *error)
{
    if (!find_functions(magick, error))
        return false;
    magick->MagickCoreGenesis(NULL, MagickFalse);
    magick->SetMagickResourceLimit(ListLengthResource, TM_ANIMATION_MAX_FRAMES + 1);
    magick->exception = magick->AcquireExceptionInfo();
    magick->request = magick->AcquireImageInfo();
    magick->request->number_scenes = 1;
    snprintf(magick->request->magick, sizeof magick->request->magick, "%s", magick->format);
    magick->SetImageOption(magick->request, "tiff:ignore-layers", "true");
    magick->SetImageOption(magick->request, "tiff:exif-properties", "false");
    magick->SetImageOption(magick->request, "psd:alpha-unblend", "false");
    // For want of a decoder it would look for a program to run.
    const MagickInfo *coder = magick->GetMagickInfo(magick->format, magick->exception);
    return (coder && coder->decoder) ||
           TM_FAIL(error, "this system's ImageMagick does not read %s; save it as PNG",
                   magick->format);
}

static void drop_images(decoding *magick)
{
    if (magick->images)
        magick->images = magick->DestroyImageList(magick->images);
}

static void end(decoding *magick)
{
    drop_images(magick);
    if (magick->request) {
        magick->DestroyImageInfo(magick->request);
        magick->DestroyExceptionInfo(magick->exception);
    }
}

static bool is_fault(const ExceptionInfo *exception)
{
    // libtiff only warns of a JPEG strip, or a tag such as the profile, that is cut off.
    const char *reason = exception->reason ? exception->reason : "";
    return exception->severity >= ErrorException || exception->severity == CorruptImageWarning ||
           strstr(reason, "Premature") || strstr(reason, "IO error");
}

static bool fail(const decoding *magick, tm_error *error)
{
    const ExceptionType kind = magick->exception->severity;
    if (kind == PolicyError)
        return TM_FAIL(error, "this system's policy for ImageMagick forbids %s; save it as PNG",
                       magick->format);
    if (kind == ImageError || kind == CacheError || kind == ResourceLimitError)
        return TM_FAIL(error,
                       "the %s is over ImageMagick's limit of memory, or of %u pixels a side; "
                       "scale it down, or save it as PNG",
                       magick->format, (unsigned)magick->GetMagickResourceLimit(WidthResource));
    return TM_FAIL(error,
                   "the %s is cut off, damaged or of a rare kind; copy it again, or save it as PNG",
                   magick->format);
}

// A decoder may give a picture although it has met a fault.
static bool check(const decoding *magick, tm_error *error)
{
    bool ok = magick->images && !is_fault(magick->exception);
#if MagickLibVersion < 0x700
    for (const Image *image = magick->images; image; image = image->next)
        ok &= !is_fault(&image->exception);
#endif
    return ok || fail(magick, error);
}

static bool decode(decoding *magick, tm_bytes file, tm_error *error)
{
    drop_images(magick);
    // It checks these before it allocates. The system's policy may set lower ones. Headers that
    // are read alone get our own check, which names the size.
    const MagickSizeType side = magick->request->ping ? INT32_MAX : TM_PICTURE_MAX_SIDE;
    magick->SetMagickResourceLimit(WidthResource, side);
    magick->SetMagickResourceLimit(HeightResource, side);
    magick->images = magick->BlobToImage(magick->request, file.data, file.size, magick->exception);
    return check(magick, error);
}

// The samples of some builds are floats, which may lie out of range.
static uint8_t byte_of(double sample)
{
    const double scaled = sample * (UINT16_MAX / (double)QuantumRange) + 0.5;
    return (uint8_t)((unsigned)TM_MIN(TM_MAX(scaled, 0), UINT16_MAX) >> 8);
}

static tm_rgba palette_color(const Image *image, size_t index)
{
    const __typeof__(*image->colormap) entry = image->colormap[index];
    return (tm_rgba){byte_of(entry.red), byte_of(entry.green), byte_of(entry.blue),
                     HAS_ALPHA(image) ? byte_of(PALETTE_ALPHA(entry)) : TM_OPAQUE};
}

static bool copy_row(const decoding *magick, const Image *image, size_t y, tm_picture *picture)
{
    const __auto_type row =
        magick->GetVirtualPixels(image, 0, (ssize_t)y, image->columns, 1, magick->exception);
    for (size_t x = 0, at = y * picture->width; row && x < picture->width; x++, at++) {
#if MagickLibVersion < 0x700
        const IndexPacket *indices = picture->indices ? magick->GetVirtualIndexQueue(image) : NULL;
#define CHANNEL(name) GetPixel##name(&row[x])
        const uint8_t index = indices ? (uint8_t)indices[x] : 0;
#else
#define CHANNEL(name) GetPixel##name(image, &row[x * GetPixelChannels(image)])
        const uint8_t index = picture->indices ? (uint8_t)CHANNEL(Index) : 0;
#endif
        picture->pixels[at] =
            (tm_rgba){byte_of(CHANNEL(Red)), byte_of(CHANNEL(Green)), byte_of(CHANNEL(Blue)),
                      HAS_ALPHA(image) ? byte_of(CHANNEL(Alpha)) : TM_OPAQUE};
        if (picture->indices)
            picture->indices[at] = index;
    }
    return row != NULL;
}

// ImageMagick also makes up a palette for greys.
static bool has_palette(const Image *image)
{
    return image->storage_class == PseudoClass && image->colors <= TM_PALETTE_MAX_COLORS &&
           image->colorspace == sRGBColorspace;
}

static bool copy_picture(const decoding *magick, const Image *image, tm_picture *picture,
                         tm_error *error)
{
    if (has_palette(image)) {
        picture->palette.count = (unsigned)image->colors;
        for (size_t i = 0; i < image->colors; i++)
            picture->palette.colors[i] = palette_color(image, i);
        if (!tm_picture_add_indices(picture, error))
            return false;
    }
    for (size_t y = 0; y < picture->height; y++)
        if (!copy_row(magick, image, y, picture))
            return fail(magick, error);
    // A palette may come with an alpha channel beside it.
    tm_picture_check_indices(picture);
    return true;
}

// The samples as they are stored, where a profile has to convert them at more than 8 bits.
static bool export_samples(const decoding *magick, const Image *image, uint16_t **samples,
                           tm_error *error)
{
    *samples = calloc(image->columns * image->rows, 4 * sizeof **samples);
    if (!*samples)
        return TM_FAIL_MEMORY(error);
    return magick->ExportImagePixels(image, 0, 0, image->columns, image->rows,
                                     image->colorspace == CMYKColorspace ? "CMYK" : "RGBA",
                                     ShortPixel, *samples, magick->exception) ||
           fail(magick, error);
}

static bool make_rgb(const decoding *magick, Image *image, tm_error *error)
{
    const ColorspaceType space = image->colorspace;
    // libtiff has already converted JPEG data.
    const bool is_ycbcr = space == YCbCrColorspace && image->compression != JPEGCompression;
    return (space != CMYKColorspace && space != LabColorspace && !is_ycbcr) ||
           magick->TransformImageColorspace(image, sRGBColorspace AND_EXCEPTION(magick)) ||
           fail(magick, error);
}

// It gives the negative of these.
static bool is_misread(const decoding *magick, const Image *image)
{
    const char *kind = magick->GetImageProperty(image, "tiff:photometric" AND_EXCEPTION(magick));
    return kind && strcmp(kind, "min-is-white") == 0 &&
           (HAS_ALPHA(image) || (image->depth != 1 && image->depth != 8 && image->depth != 16));
}

static bool copy_in_srgb(const decoding *magick, Image *image, tm_bytes profile,
                         tm_picture *picture, tm_error *error)
{
    const bool is_cmyk = image->colorspace == CMYKColorspace;
    const bool has_profile = profile.size && !has_palette(image);
    uint16_t *samples = NULL;
    const bool ok = (!has_profile || !(is_cmyk || image->depth > 8) ||
                     export_samples(magick, image, &samples, error)) &&
                    make_rgb(magick, image, error) && copy_picture(magick, image, picture, error);
    if (ok && samples)
        tm_profile_convert(profile, is_cmyk ? TM_SAMPLES_CMYK16 : TM_SAMPLES_RGBA16, samples,
                           picture);
    else if (ok && has_profile)
        tm_profile_apply(profile, picture);
    free(samples);
    return ok;
}

static bool to_picture(const decoding *magick, Image *image, tm_picture *picture, tm_error *error)
{
    if (is_misread(magick, image))
        return fail(magick, error);
    // A copy, since make_rgb frees the image's own.
    const StringInfo *own = magick->uses_own_profile ? magick->GetImageProfile(image, "icc") : NULL;
    tm_buffer profile = {0};
    tm_put_bytes(&profile, own ? (tm_bytes){own->datum, own->length} : magick->profile);
    const bool ok =
        tm_buffer_check(&profile, error) &&
        tm_picture_create(picture, (uint32_t)image->columns, (uint32_t)image->rows, error) &&
        copy_in_srgb(magick, image, tm_buffer_bytes(&profile), picture, error) &&
        tm_picture_turn_upright(picture, image->orientation, error);
    tm_buffer_free(&profile);
    return ok;
}

static bool read_still(decoding magick, tm_bytes file, tm_picture *picture, tm_error *error)
{
    const bool ok = begin(&magick, error) && decode(&magick, file, error) &&
                    to_picture(&magick, magick.images, picture, error);
    end(&magick);
    return ok;
}

bool tm_magick_read(const char *format, tm_bytes file, bool keeps_numbers, tm_picture *picture,
                    tm_error *error)
{
    return read_still((decoding){.format = format, .uses_own_profile = !keeps_numbers}, file,
                      picture, error);
}

bool tm_magick_read_built(const char *format, tm_buffer *file, tm_bytes profile,
                          tm_picture *picture, tm_error *error)
{
    const bool ok =
        tm_buffer_check(file, error) && read_still((decoding){.format = format, .profile = profile},
                                                   tm_buffer_bytes(file), picture, error);
    tm_buffer_free(file);
    return ok;
}

static bool count_pages(decoding *magick, tm_bytes file, tm_picture_sink *sink, tm_error *error)
{
    magick->request->number_scenes = 0;
    magick->request->ping = MagickTrue; // only the headers
    if (!decode(magick, file, error))
        return false;
    magick->request->ping = MagickFalse;
    const Image *first = magick->images;
    size_t count = 1;
    bool are_alike = true;
    for (const Image *page = first->next; page; page = page->next, count++)
        are_alike &= page->columns == first->columns && page->rows == first->rows;
    return tm_sink_begin(sink, (uint32_t)first->columns, (uint32_t)first->rows,
                         are_alike ? count : 1, error);
}

// ImageMagick takes a file for cut off if it is much shorter than one of its rows, as a plain
// picture is when deflated. Zeros after it cannot make up for missing deflated data.
static bool decode_pages(decoding *magick, tm_bytes file, tm_error *error)
{
    enum { MOST_SAMPLES = 5 };
    const size_t row_bytes = magick->images->columns * MOST_SAMPLES * magick->images->depth / 8;
    if (magick->images->compression != ZipCompression || file.size >= row_bytes)
        return decode(magick, file, error);
    tm_buffer padded = {0};
    tm_put_bytes(&padded, file);
    tm_buffer_align(&padded, row_bytes);
    const bool ok =
        tm_buffer_check(&padded, error) && decode(magick, tm_buffer_bytes(&padded), error);
    tm_buffer_free(&padded);
    return ok;
}

static bool read_pages(decoding *magick, tm_bytes file, tm_picture_sink *sink, tm_error *error)
{
    if (!count_pages(magick, file, sink, error))
        return false;
    // It compares this with the number that a page gives itself, which may count from 1.
    const size_t wanted = tm_sink_frames_wanted(sink);
    magick->request->number_scenes = wanted > 1 ? wanted + 1 : 1;
    if (!decode_pages(magick, file, error))
        return false;
    for (Image *page = magick->images; tm_sink_wants_more(sink); page = page->next) {
        if (!page)
            return fail(magick, error);
        tm_picture frame = {0};
        const bool ok = to_picture(magick, page, &frame, error) && tm_sink_put(sink, &frame, error);
        tm_picture_free(&frame);
        if (!ok)
            return false;
    }
    return true;
}

bool tm_magick_read_pages(const char *format, tm_bytes file, tm_picture_sink *sink, tm_error *error)
{
    decoding magick = {.format = format, .uses_own_profile = !sink->keeps_numbers};
    const bool ok = begin(&magick, error) && read_pages(&magick, file, sink, error);
    end(&magick);
    return ok;
}
