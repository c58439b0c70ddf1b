// A picture as the host sees it: 8-bit RGBA, with its indices too if its file had them.
#ifndef TM_IMAGE_PICTURE_H
#define TM_IMAGE_PICTURE_H

#include "base/buffer.h"
#include "base/pi.h"
#include "image/color_ranges.h"
#include "image/display.h"

enum { TM_PICTURE_MAX_SIDE = 16384, TM_PALETTE_MAX_COLORS = 256, TM_OPAQUE = 255 };
#define TM_PICTURE_MAX_FILE_BYTES ((size_t)1024 * 1024 * 1024)

typedef struct {
    uint8_t r, g, b, a;
} tm_rgba;

typedef struct {
    tm_rgba colors[TM_PALETTE_MAX_COLORS];
    unsigned count;
} tm_palette;

typedef struct {
    uint32_t width, height;
    tm_rgba *pixels;          // row by row from the top, without padding
    uint8_t *indices;         // NULL for a true-colour picture
    struct tm_bitmap *native; // an IFF file's own planes, until the picture is edited; else NULL
    tm_cycling_ranges ranges; // of the palette of an IFF file
    tm_palette palette;
    tm_display display;    // the screen that an IFF file was made for
    unsigned later_frames; // that follow this one in its file
} tm_picture;

typedef struct {
    uint32_t x, y, width, height;
} tm_rectangle;

// The Amiga has no partial transparency: a pixel is either there or not.
static inline bool tm_is_transparent(tm_rgba color)
{
    return color.a < 128;
}

static inline bool tm_same_rgb(tm_rgba a, tm_rgba b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static inline size_t tm_picture_area(const tm_picture *picture)
{
    return (size_t)picture->width * picture->height;
}

bool tm_picture_check_size(uint32_t width, uint32_t height, tm_error *error);

// A true-colour picture of zeros, which is transparent black.
bool tm_picture_create(tm_picture *picture, uint32_t width, uint32_t height, tm_error *error);

// Gives every pixel the index 0, whatever its colour.
bool tm_picture_add_indices(tm_picture *picture, tm_error *error);

// Sets the pixels from the indices and the palette.
void tm_picture_show_indices(tm_picture *picture);

// Makes the picture true colour unless its indices and palette give exactly its pixels.
void tm_picture_check_indices(tm_picture *picture);

// Decodes the first frame of any kind of file in picture_read.c, told apart by content. True colour
// is converted to sRGB by the file's profile. After a failure there is nothing to free.
bool tm_picture_read(tm_bytes file, tm_picture *picture, tm_error *error);

// The same for a picture of data, such as heights, whose numbers no profile may change.
bool tm_picture_read_numbers(tm_bytes file, tm_picture *picture, tm_error *error);

// True if the file begins as one of the kinds that are read.
bool tm_is_picture(tm_bytes file);

// True if the file begins like one of those.
bool tm_is_picture_file(tm_bytes file);

bool tm_picture_has_transparency(const tm_picture *picture);

// True if no pixel is even partly transparent.
bool tm_picture_is_opaque(const tm_picture *picture);

// True if every pixel is wholly transparent, as when a file leaves its alpha channel unused.
bool tm_picture_is_blank(const tm_picture *picture);

void tm_picture_make_opaque(tm_picture *picture);

// Undoes the mixing of partly transparent pixels with a grey level, such as premultiplying's black.
void tm_picture_remove_backdrop(tm_picture *picture, uint8_t level);

// Packs a part of an array, whose rows have `width` elements of `size` bytes, into `to`. That may
// be the array itself.
void tm_copy_rectangle(void *to, const void *from, size_t width, size_t size, tm_rectangle area);

// The peak signal-to-noise ratio in dB over the R, G and B of the pixels that are opaque in
// `source`; infinite if they are equal. Both pictures have one size.
double tm_picture_psnr(const tm_picture *source, const tm_picture *copy);

void tm_picture_free(tm_picture *picture);

// All but `native`. After a failure there is nothing to free.
bool tm_picture_copy(const tm_picture *picture, tm_picture *copy, tm_error *error);

// A true-colour copy of the first `rows` rows.
bool tm_picture_copy_rows(const tm_picture *picture, uint32_t rows, tm_picture *copy,
                          tm_error *error);

// True if a pixel is transparent, or an entry of the palette is, used or not.
bool tm_picture_marks_transparency(const tm_picture *picture);

#endif
