// Changes to a picture, made in place. Its indices stay wherever they still hold.
#ifndef TM_IMAGE_EDIT_H
#define TM_IMAGE_EDIT_H

#include "image/picture.h"

// Forgets an IFF file's own planes, so that a conversion starts from the pixels.
void tm_picture_drop_native(tm_picture *picture);

bool tm_picture_crop(tm_picture *picture, tm_rectangle area, tm_error *error);

// The first keeps the pixels of an indexed picture that grows by whole factors, and of art that was
// saved enlarged if the new size has room for them all. It is else smooth.
typedef enum { TM_FILTER_AUTO, TM_FILTER_SMOOTH, TM_FILTER_NEAREST } tm_filter;
extern const char *const tm_filter_names[];

// Stretches the picture to the size. Smoothing is done in linear light, weighted by alpha.
bool tm_picture_resize(tm_picture *picture, uint32_t width, uint32_t height, tm_filter filter,
                       tm_error *error);

// How a picture of another shape gets to a size: its edges are cut, it stays smaller on one axis,
// or it is distorted.
typedef enum { TM_FIT_COVER, TM_FIT_INSIDE, TM_FIT_STRETCH } tm_fit;
extern const char *const tm_fit_names[];

typedef struct {
    tm_rectangle source;
    uint32_t width, height;
} tm_scaling;

// What to crop and what to resize that to, given the pixel shapes of the picture's own screen and
// of `display`. One of `width` and `height` may be 0, to follow from the other. Art that was saved
// enlarged is taken whole if the size is its own, or a multiple of that.
tm_scaling tm_scaling_for(const tm_picture *picture, uint32_t width, uint32_t height, tm_fit fit,
                          tm_display display);

// Scales a picture that overhangs the screen both ways down until one side fits. Any other stays.
bool tm_picture_shrink_to_screen(tm_picture *picture, tm_display display, tm_filter filter,
                                 tm_error *error);

// In this order. Brightness is added, as a share of white; the others change nothing at 1.
typedef struct {
    double brightness, contrast, gamma, saturation;
} tm_adjustment;

void tm_picture_adjust(tm_picture *picture, tm_adjustment adjustment);

// Makes every pixel of the colour transparent, and returns how many there are.
size_t tm_picture_key_color(tm_picture *picture, tm_rgba color);

// The same for index 0 of an indexed picture.
void tm_picture_key_index_0(tm_picture *picture);

#endif
