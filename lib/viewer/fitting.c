#include "viewer/fitting.h"

#include "exe/hunk_format.h"
#include "image/copper.h"
#include "image/edit.h"
#include "palette/convert.h"
#include "viewer/slice_order.h"
#include "viewer/warning.h"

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

static uint64_t planar_bytes(const tm_picture *picture, tm_display display)
{
    const unsigned most = tm_display_planes(display);
    const unsigned planes = picture->native    ? picture->native->planes
                            : picture->indices ? TM_MIN(tm_planes_for(picture->palette.count), most)
                                               : most;
    return (uint64_t)tm_picture_area(picture) * planes / 8;
}

// Scaling spoils art that has a palette, so that may take nearly all of the memory.
static bool fit(tm_picture *picture, tm_display display, uint32_t chip_bytes, tm_buffer *warnings,
                tm_error *error)
{
    const uint32_t width = picture->width, height = picture->height;
    const uint64_t room = picture->indices || picture->native ? chip_bytes / 8 * 7 : chip_bytes / 2;
    if (planar_bytes(picture, display) <= room)
        return true;
    if (!tm_picture_shrink_to_screen(picture, display, TM_FILTER_AUTO, error))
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
    options.slice_changes = TM_SLICE_CHANGES;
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
                                        .dither = TM_DITHER_FLOYD_STEINBERG};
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
