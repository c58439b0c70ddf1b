#include "palette/space.h"

#include "base/same_math.h"
#include "image/srgb.h"

#include <math.h>

const char *const tm_metric_names[] = {"oklab", "rgb", NULL};

enum { RGB_SCALE = 16, LIGHTNESS_SCALE = 4800, CHROMA_SCALE = 7200 };

// OKLab's cube root is endlessly steep at zero, and would spend a palette on shades of black that
// no screen tells apart. This much stray light, as a share of white, is added to every colour.
static const float flare = 0.01F;

tm_space tm_space_for(tm_metric metric)
{
    tm_space space = {.metric = metric};
    for (size_t i = 0; i < TM_COUNT(space.linear); i++) {
        const double level = (double)i / 255;
        space.linear[i] = (float)tm_light_of_level(level);
    }
    return space;
}

static int32_t scaled(float value, float scale)
{
    return (int32_t)lrintf(value * scale);
}

// Björn Ottosson's OKLab.
static const float cones_of_light[TM_AXES][TM_AXES] = {
    {0.4122214708F, 0.5363325363F, 0.0514459929F},
    {0.2119034982F, 0.6806995451F, 0.1073969566F},
    {0.0883024619F, 0.2817188376F, 0.6299787005F}};
static const float lab_of_roots[TM_AXES][TM_AXES] = {
    {0.2104542553F, 0.7936177850F, -0.0040720468F},
    {1.9779984951F, -2.4285922050F, 0.4505937099F},
    {0.0259040371F, 0.7827717662F, -0.8086757660F}};

static float dot(const float *a, const float *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

// Chroma counts for more than in OKLab, or small palettes turn grey.
static tm_point oklab(float r, float g, float b)
{
    const float light[] = {r, g, b};
    float roots[TM_AXES];
    for (int i = 0; i < TM_AXES; i++)
        roots[i] = tm_cube_root(dot(cones_of_light[i], light) + flare);
    return (tm_point){{scaled(dot(lab_of_roots[0], roots), LIGHTNESS_SCALE),
                       scaled(dot(lab_of_roots[1], roots), CHROMA_SCALE),
                       scaled(dot(lab_of_roots[2], roots), CHROMA_SCALE)}};
}

void tm_oklab_slopes(const float *light, float stray_light, float slopes[TM_AXES][TM_AXES])
{
    float rises[TM_AXES];
    for (int i = 0; i < TM_AXES; i++) {
        const float root = tm_cube_root(dot(cones_of_light[i], light) + stray_light);
        rises[i] = 1 / (3 * root * root);
    }
    for (int axis = 0; axis < TM_AXES; axis++)
        for (int channel = 0; channel < TM_AXES; channel++) {
            slopes[axis][channel] = 0;
            for (int i = 0; i < TM_AXES; i++)
                slopes[axis][channel] +=
                    lab_of_roots[axis][i] * rises[i] * cones_of_light[i][channel];
        }
}

tm_point tm_space_point(const tm_space *space, tm_rgba color)
{
    if (space->metric == TM_METRIC_RGB)
        return (tm_point){{color.r * RGB_SCALE, color.g * RGB_SCALE, color.b * RGB_SCALE}};
    return oklab(space->linear[color.r], space->linear[color.g], space->linear[color.b]);
}

uint8_t tm_space_sample(const tm_space *space, float light)
{
    unsigned below = 0;
    for (unsigned step = 128; step; step /= 2)
        if (space->linear[below + step] <= light)
            below += step;
    const bool rounds_up =
        below < 255 && 2 * light > space->linear[below] + space->linear[below + 1];
    return (uint8_t)(below + rounds_up);
}

static float cone(float root)
{
    return root * root * root - flare;
}

static uint8_t rgb_sample(int32_t coordinate)
{
    return (uint8_t)TM_MAX(0, TM_MIN((coordinate + RGB_SCALE / 2) / RGB_SCALE, 255));
}

tm_rgba tm_space_color(const tm_space *space, tm_point point)
{
    if (space->metric == TM_METRIC_RGB)
        return (tm_rgba){rgb_sample(point.axis[0]), rgb_sample(point.axis[1]),
                         rgb_sample(point.axis[2]), TM_OPAQUE};
    const float light = (float)point.axis[0] / LIGHTNESS_SCALE;
    const float a = (float)point.axis[1] / CHROMA_SCALE, b = (float)point.axis[2] / CHROMA_SCALE;
    const float l = cone(light + 0.3963377774F * a + 0.2158037573F * b);
    const float m = cone(light - 0.1055613458F * a - 0.0638541728F * b);
    const float s = cone(light - 0.0894841775F * a - 1.2914855480F * b);
    return (tm_rgba){
        tm_space_sample(space, 4.0767416621F * l - 3.3077115913F * m + 0.2309699292F * s),
        tm_space_sample(space, -1.2684380046F * l + 2.6097574011F * m - 0.3413193965F * s),
        tm_space_sample(space, -0.0041960863F * l - 0.7034186147F * m + 1.7076147010F * s),
        TM_OPAQUE};
}

unsigned tm_nearest(const tm_point *points, unsigned count, tm_point target)
{
    unsigned nearest = 0;
    int32_t least = INT32_MAX;
    for (unsigned i = 0; i < count; i++) {
        const int32_t distance = tm_distance(points[i], target);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static int32_t lightness(const tm_space *space, tm_rgba color)
{
    return tm_space_point(space, color).axis[0];
}

void tm_palette_sort(tm_palette *palette, unsigned first)
{
    const tm_space space = tm_space_for(TM_METRIC_OKLAB);
    for (unsigned i = first + 1; i < palette->count; i++) {
        const tm_rgba color = palette->colors[i];
        const int32_t key = lightness(&space, color);
        unsigned place = i;
        for (; place > first && lightness(&space, palette->colors[place - 1]) > key; place--)
            palette->colors[place] = palette->colors[place - 1];
        palette->colors[place] = color;
    }
}
