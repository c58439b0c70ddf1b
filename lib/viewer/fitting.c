#include "viewer/fitting.h"

#include "exe/hunk_format.h"
#include "image/copper.h"
#include "image/edit.h"
#include "palette/convert.h"
#include "viewer/slice_order.h"
#include "viewer/warning.h"

#include <math.h>
#include <string.h>

bool tm_viewer_takes(tm_bytes file)
{
    return !tm_bytes_have_magic(file, HUNK_HEADER) && tm_is_picture_file(file);
}

tm_display tm_viewer_display(const tm_picture *picture)
{
    tm_display display = picture->display;
    display.aga |= display.mode == TM_MODE_HAM8;
    if (!tm_display_planes(display))
        display.mode = TM_MODE_INDEXED;
    return display;
}

// The factor for both sides at which the planes would just fit. Scaling spoils art that has a
// palette, so that may take nearly all of the memory.
static double largest_scale(const tm_picture *picture, tm_display display, uint32_t chip_bytes)
{
    const unsigned most = tm_display_planes(display);
    const unsigned planes = picture->native    ? picture->native->planes
                            : picture->indices ? TM_MIN(tm_planes_for(picture->palette.count), most)
                                               : most;
    const double share = picture->indices || picture->native ? 7.0 / 8 : 1.0 / 2;
    const double widest = 8 * share * chip_bytes / planes / picture->height;
    // A narrow picture is padded to the window.
    return fmin(sqrt(widest / picture->width), widest / tm_display_width(display));
}

static bool fit(tm_picture *picture, tm_display display, uint32_t chip_bytes, tm_buffer *warnings,
                tm_error *error)
{
    const uint32_t width = picture->width, height = picture->height;
    if (largest_scale(picture, display, chip_bytes) >= 1)
        return true;
    if (!tm_picture_shrink_to_screen(picture, display, TM_FILTER_AUTO, error))
        return false;
    // A long strip has to become thinner than the screen, and so loses any palette.
    const tm_picture smoothed = {.width = picture->width, .height = picture->height};
    const double scale = largest_scale(&smoothed, display, chip_bytes);
    const bool is_strip = picture->width > 2 * tm_display_width(display) ||
                          picture->height > 2 * tm_display_height(display);
    if (is_strip && largest_scale(picture, display, chip_bytes) < 1 &&
        !tm_picture_resize(picture, (uint32_t)fmax(picture->width * scale, 1),
                           (uint32_t)fmax(picture->height * scale, 1), TM_FILTER_SMOOTH, error))
        return false;
    if (picture->width != width || picture->height != height)
        TM_VIEWER_WARN(warnings,
                       "is scaled from %ux%u to %ux%u, to save chip RAM; amiga-convert --resize "
                       "gives it any other size",
                       width, height, picture->width, picture->height);
    return true;
}

// Other programs write slices that need the processor's help, or a wider window.
static bool convert_again(tm_picture *picture, tm_convert_options options, const tm_error *obstacle,
                          tm_conversion *conversion, tm_buffer *warnings, tm_error *error)
{
    tm_bitmap_free(&conversion->bitmap);
    tm_picture_drop_native(picture);
    options.slice_changes = tm_slice_most_changes(options.display, 1);
    if (picture->width > tm_display_width(options.display) || !tm_convert_check(options, error))
        options.slice_changes = 0;
    TM_VIEWER_WARN(warnings, "%s; so it is converted again, %s", obstacle->message,
                   options.slice_changes ? "with other slices" : "without slices");
    return tm_convert(picture, options, conversion, error);
}

bool tm_viewer_convert(tm_picture *picture, uint32_t chip_bytes, tm_bitmap *bitmap,
                       tm_buffer *warnings, tm_error *error)
{
    const tm_convert_options options = {.display = tm_viewer_display(picture),
                                        .dither = TM_DITHER_PERCEPTUAL};
    tm_conversion conversion;
    tm_error obstacle;
    if (!fit(picture, options.display, chip_bytes, warnings, error) ||
        !tm_convert(picture, options, &conversion, error))
        return false;
    if (conversion.bitmap.slices && !tm_slices_check_ordered(&conversion.bitmap, &obstacle) &&
        !convert_again(picture, options, &obstacle, &conversion, warnings, error))
        return false;
    *bitmap = conversion.bitmap;
    return true;
}

static bool fit_inside(tm_picture *picture, const tm_bitmap *screen, tm_buffer *warnings,
                       tm_error *error)
{
    const uint32_t width = picture->width, height = picture->height;
    if (width <= screen->width && height <= screen->height &&
        picture->display.hires == picture->display.laced)
        return true;
    const tm_scaling scaling =
        tm_scaling_for(picture, screen->width, screen->height, TM_FIT_INSIDE, screen->display);
    TM_VIEWER_WARN(warnings,
                   "is scaled from %ux%u to %ux%u, to fit the Falcon's screen; amiga-convert "
                   "--crop or --resize gives it another size",
                   width, height, scaling.width, scaling.height);
    return tm_picture_resize(picture, scaling.width, scaling.height, TM_FILTER_AUTO, error);
}

bool tm_viewer_convert_falcon(tm_picture *picture, tm_bitmap *bitmap, tm_buffer *warnings,
                              tm_error *error)
{
    const tm_convert_options options = {.display = {.aga = true, .falcon = true},
                                        .dither = TM_DITHER_PERCEPTUAL};
    const bool is_large =
        picture->width >= 2 * TM_SCREEN_WIDTH || picture->height >= 2 * TM_FALCON_HEIGHT;
    if (!tm_bitmap_create(bitmap, (uint32_t)TM_SCREEN_WIDTH << is_large,
                          (uint32_t)TM_FALCON_HEIGHT << is_large, TM_FALCON_PLANES, error))
        return false;
    bitmap->display = options.display;
    if (picture->native && picture->native->slices)
        tm_picture_drop_native(picture);
    tm_conversion conversion;
    if (!fit_inside(picture, bitmap, warnings, error) ||
        !tm_convert(picture, options, &conversion, error)) {
        tm_bitmap_free(bitmap);
        return false;
    }
    const tm_bitmap *own = &conversion.bitmap;
    const size_t left = (bitmap->width - own->width) / 2, top = (bitmap->height - own->height) / 2;
    for (size_t y = 0; y < own->height; y++)
        memcpy(bitmap->indices + (top + y) * bitmap->width + left, own->indices + y * own->width,
               own->width);
    bitmap->palette = own->palette;
    bitmap->ranges = own->ranges;
    tm_bitmap_free(&conversion.bitmap);
    return true;
}
