#include "image/edit.h"

#include "image/bitmap.h"
#include "image/pixel_grid.h"

#include <math.h>
#include <stb_image_resize.h>
#include <stdlib.h>

const char *const tm_filter_names[] = {"auto", "smooth", "nearest", NULL};
const char *const tm_fit_names[] = {"cover", "inside", "stretch", NULL};

void tm_picture_drop_native(tm_picture *picture)
{
    if (picture->native)
        tm_bitmap_free(picture->native);
    free(picture->native);
    picture->native = NULL;
}

bool tm_picture_crop(tm_picture *picture, tm_rectangle area, tm_error *error)
{
    if (!area.width || !area.height || (uint64_t)area.x + area.width > picture->width ||
        (uint64_t)area.y + area.height > picture->height)
        return TM_FAIL(error, "is %ux%u, and has no part %ux%u+%u+%u; crop inside it",
                       picture->width, picture->height, area.width, area.height, area.x, area.y);
    if (area.width == picture->width && area.height == picture->height)
        return true;
    tm_copy_rectangle(picture->pixels, picture->pixels, picture->width, sizeof(tm_rgba), area);
    if (picture->indices)
        tm_copy_rectangle(picture->indices, picture->indices, picture->width, 1, area);
    picture->width = area.width;
    picture->height = area.height;
    tm_picture_drop_native(picture);
    return true;
}

static bool resize_nearest(const tm_picture *from, tm_pixel_grid grid, tm_picture *to)
{
    if (from->indices) {
        to->indices = malloc(tm_picture_area(to));
        if (!to->indices)
            return false;
        to->palette = from->palette;
    }
    uint16_t columns[TM_PICTURE_MAX_SIDE];
    for (uint32_t x = 0; x < to->width; x++)
        columns[x] = (uint16_t)tm_grid_axis_source(grid.x, to->width, x);
    for (size_t y = 0; y < to->height; y++) {
        const size_t row = tm_grid_axis_source(grid.y, to->height, (uint32_t)y);
        for (size_t x = 0; x < to->width; x++) {
            const size_t at = row * from->width + columns[x];
            to->pixels[y * to->width + x] = from->pixels[at];
            if (from->indices)
                to->indices[y * to->width + x] = from->indices[at];
        }
    }
    return true;
}

static bool resize_smooth(const tm_picture *from, tm_picture *to)
{
    enum { CHANNELS = 4, ALPHA_CHANNEL = 3 };
    return stbir_resize_uint8_generic(&from->pixels->r, (int)from->width, (int)from->height, 0,
                                      &to->pixels->r, (int)to->width, (int)to->height, 0, CHANNELS,
                                      ALPHA_CHANNEL, 0, STBIR_EDGE_CLAMP, STBIR_FILTER_CATMULLROM,
                                      STBIR_COLORSPACE_SRGB, NULL);
}

bool tm_picture_resize(tm_picture *picture, uint32_t width, uint32_t height, tm_filter filter,
                       tm_error *error)
{
    if (width == picture->width && height == picture->height)
        return true;
    tm_picture resized;
    if (!tm_picture_create(&resized, width, height, error))
        return false;
    const tm_pixel_grid grid = tm_pixel_grid_of(picture);
    const bool grows_evenly = width % picture->width == 0 && height % picture->height == 0;
    if (filter == TM_FILTER_AUTO &&
        ((picture->indices && grows_evenly) || tm_pixel_grid_fits(grid, width, height)))
        filter = TM_FILTER_NEAREST;
    if (!(filter == TM_FILTER_NEAREST ? resize_nearest(picture, grid, &resized)
                                      : resize_smooth(picture, &resized))) {
        tm_picture_free(&resized);
        return TM_FAIL_MEMORY(error);
    }
    tm_picture_drop_native(picture);
    free(picture->pixels);
    free(picture->indices);
    picture->width = width;
    picture->height = height;
    picture->pixels = resized.pixels;
    picture->indices = resized.indices;
    picture->palette = resized.palette;
    return true;
}

static double pixel_aspect(tm_display display)
{
    return (display.hires ? 0.5 : 1) * (display.laced ? 2 : 1);
}

static uint32_t whole_pixels(double length)
{
    return (uint32_t)TM_MAX(lround(length), 1);
}

tm_scaling tm_scaling_for(const tm_picture *picture, uint32_t width, uint32_t height, tm_fit fit,
                          tm_display display)
{
    tm_scaling result = {{0, 0, picture->width, picture->height}, width, height};
    const tm_pixel_grid grid = tm_pixel_grid_of(picture);
    if (width && height && fit == TM_FIT_COVER && tm_pixel_grid_own_size(grid, &width, &height))
        return result;
    // The new width over the new height that would keep the picture's shape.
    const double shape =
        picture->width * pixel_aspect(picture->display) / pixel_aspect(display) / picture->height;
    const bool is_too_wide = shape * height > width;
    if (!width || (height && fit == TM_FIT_INSIDE && !is_too_wide)) {
        result.width = whole_pixels(height * shape);
    } else if (!height || fit == TM_FIT_INSIDE) {
        result.height = whole_pixels(width / shape);
    } else if (fit == TM_FIT_COVER && is_too_wide) {
        result.source.width = whole_pixels((double)picture->width * width / (shape * height));
        result.source.x = (picture->width - result.source.width) / 2;
    } else if (fit == TM_FIT_COVER) {
        result.source.height = whole_pixels(picture->height * shape * height / width);
        result.source.y = (picture->height - result.source.height) / 2;
    }
    // Art that was enlarged more one way than the other would lose pixels by keeping its shape.
    if (!(width && height) && pixel_aspect(picture->display) == pixel_aspect(display) &&
        !tm_pixel_grid_keeps_evenly(grid, result.width, result.height) &&
        tm_pixel_grid_own_size(grid, &width, &height))
        return (tm_scaling){result.source, width, height};
    return result;
}

bool tm_picture_shrink_to_screen(tm_picture *picture, tm_display display, tm_filter filter,
                                 tm_error *error)
{
    const uint32_t width = tm_display_width(display), height = tm_display_height(display);
    if (picture->width <= width || picture->height <= height)
        return true;
    tm_scaling scaling = tm_scaling_for(picture, width, 0, TM_FIT_COVER, display);
    if (scaling.height < height)
        scaling = tm_scaling_for(picture, 0, height, TM_FIT_COVER, display);
    return tm_picture_resize(picture, scaling.width, scaling.height, filter, error);
}

static uint8_t clipped(double sample)
{
    return (uint8_t)lround(fmax(0, fmin(sample, 255)));
}

static void adjust_colors(tm_rgba *colors, size_t count, const double *curve, double saturation)
{
    for (tm_rgba *color = colors; color < colors + count; color++) {
        const double r = curve[color->r], g = curve[color->g], b = curve[color->b];
        const double grey = (0.2126 * r + 0.7152 * g + 0.0722 * b) * (1 - saturation);
        *color = (tm_rgba){clipped(grey + r * saturation), clipped(grey + g * saturation),
                           clipped(grey + b * saturation), color->a};
    }
}

void tm_picture_adjust(tm_picture *picture, tm_adjustment adjustment)
{
    if (adjustment.brightness == 0 && adjustment.contrast == 1 && adjustment.gamma == 1 &&
        adjustment.saturation == 1)
        return;
    double curve[256];
    for (size_t i = 0; i < TM_COUNT(curve); i++) {
        const double level =
            ((double)i / 255 + adjustment.brightness - 0.5) * adjustment.contrast + 0.5;
        curve[i] = 255 * pow(fmax(0, fmin(level, 1)), 1 / adjustment.gamma);
    }
    adjust_colors(picture->pixels, tm_picture_area(picture), curve, adjustment.saturation);
    adjust_colors(picture->palette.colors, picture->palette.count, curve, adjustment.saturation);
    tm_picture_drop_native(picture);
}

size_t tm_picture_key_color(tm_picture *picture, tm_rgba color)
{
    size_t count = 0;
    for (size_t i = 0; i < tm_picture_area(picture); i++) {
        if (!tm_same_rgb(picture->pixels[i], color))
            continue;
        picture->pixels[i].a = 0;
        if (picture->indices)
            picture->palette.colors[picture->indices[i]].a = 0;
        count++;
    }
    tm_picture_drop_native(picture);
    return count;
}

void tm_picture_key_index_0(tm_picture *picture)
{
    picture->palette.colors[0].a = 0;
    for (size_t i = 0; i < tm_picture_area(picture); i++)
        if (picture->indices[i] == 0)
            picture->pixels[i].a = 0;
    if (picture->native)
        picture->native->palette.colors[0].a = 0;
}
