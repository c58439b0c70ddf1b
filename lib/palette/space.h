// Colours as points with whole-number coordinates, so that a difference is a plain distance and
// every search cost is exact.
#ifndef TM_PALETTE_SPACE_H
#define TM_PALETTE_SPACE_H

#include "image/picture.h"

typedef enum { TM_METRIC_OKLAB, TM_METRIC_RGB } tm_metric;
extern const char *const tm_metric_names[];

// Black and white are about 4096 apart on an axis, so a squared distance fits 32 bits with ease.
enum { TM_AXES = 3 };
typedef struct {
    int32_t axis[TM_AXES];
} tm_point;

typedef struct {
    tm_metric metric;
    float linear[256]; // the light that each sRGB sample gives
} tm_space;

tm_space tm_space_for(tm_metric metric);
tm_point tm_space_point(const tm_space *space, tm_rgba color);

// How fast each axis of plain OKLab rises with the light of red, green and blue.
void tm_oklab_slopes(const float *light, float stray_light, float slopes[TM_AXES][TM_AXES]);

// The sRGB sample whose light is nearest.
uint8_t tm_space_sample(const tm_space *space, float light);

// The opaque colour at a point, with each channel clipped to its range.
tm_rgba tm_space_color(const tm_space *space, tm_point point);

// The square of the distance.
static inline int32_t tm_distance(tm_point a, tm_point b)
{
    const int32_t x = a.axis[0] - b.axis[0], y = a.axis[1] - b.axis[1], z = a.axis[2] - b.axis[2];
    return x * x + y * y + z * z;
}

// The index of the nearest of `count` points; the lowest if several tie.
unsigned tm_nearest(const tm_point *points, unsigned count, tm_point target);

// Orders the colours from `first` on, darkest first.
void tm_palette_sort(tm_palette *palette, unsigned first);

#endif
