#include "palette/eye.h"

#include "base/same_math.h"
#include "base/vectors.h"
#include "image/modes.h"
#include "image/rgb12.h"
#include "palette/accents.h"
#include "palette/flat_areas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HALF_REACH = TM_EYE_REACH / 2 };

// A blurred error is squared, so two errors meet through the blur taken twice.
static void fill_blur(float radius, float *twice)
{
    float once[TM_EYE_REACH + 1], sum = 0;
    for (int i = 0; i <= TM_EYE_REACH; i++) {
        const float distance = (float)(i - HALF_REACH) / radius;
        once[i] = fabsf(distance) > 3 ? 0 : tm_exp(-distance * distance / 2);
        sum += once[i];
    }
    for (int gap = 0; gap <= TM_EYE_REACH; gap++)
        for (int i = gap; i <= TM_EYE_REACH; i++)
            twice[gap] += once[i] * once[i - gap] / (sum * sum);
}

static void fill_blurs(tm_eye *eye)
{
    static const float radii[TM_EYE_BLURS] = {0.8F, 2, 3.2F};
    for (int blur = 0; blur < TM_EYE_BLURS; blur++)
        fill_blur(radii[blur], eye->blurs[blur]);
    for (int axis = 0; axis < TM_AXES; axis++)
        for (int gap = 0; gap <= TM_EYE_REACH; gap++) {
            float *sum = &eye->along_row[axis][gap];
            *sum = eye->weights.streaks[axis] * eye->blurs[TM_EYE_BLURS - 1][gap];
            for (int blur = 0; blur < TM_EYE_BLURS; blur++)
                *sum +=
                    eye->weights.blurs[axis][blur] * eye->blurs[blur][0] * eye->blurs[blur][gap];
        }
}

static int reach_of(const float *blur)
{
    int reach = TM_EYE_REACH;
    while (blur[reach] == 0)
        reach--;
    return reach;
}

TM_INLINE void add_scaled(float *restrict sums, const float *restrict values, float scale,
                          size_t count)
{
#pragma omp simd
    for (size_t x = 0; x < count; x++)
        sums[x] += scale * values[x];
}

TM_INLINE void add_pairs(float *restrict sums, const float *a, const float *b, float scale,
                         size_t count)
{
#pragma omp simd
    for (size_t x = 0; x < count; x++)
        sums[x] += scale * (a[x] + b[x]);
}

// Adds a row of the blurred plane, beyond whose edges all is 0. `column_sums` has such margins too.
TM_WIDE_VECTORS(void, add_blurred,
                (const tm_picture *size, const float *plane, size_t y, const float *across,
                 const float *down, float weight, float *column_sums, float *sums),
                size, plane, y, across, down, weight, column_sums, sums)
{
    const size_t width = size->width;
    const float *row = plane + y * width;
    memset(column_sums, 0, width * sizeof *column_sums);
    add_scaled(column_sums, row, weight * down[0], width);
    for (size_t gap = 1, reach = (size_t)reach_of(down); gap <= reach; gap++) {
        const bool has_above = gap <= y, has_below = y + gap < size->height;
        if (has_above && has_below)
            add_pairs(column_sums, row - gap * width, row + gap * width, weight * down[gap], width);
        else if (has_above || has_below)
            add_scaled(column_sums, has_above ? row - gap * width : row + gap * width,
                       weight * down[gap], width);
    }
    add_scaled(sums, column_sums, across[0], width);
    for (int gap = 1, reach = reach_of(across); gap <= reach; gap++)
        add_pairs(sums, column_sums - gap, column_sums + gap, across[gap], width);
}

bool tm_eye_pull_create(tm_eye_pull *pull, const tm_eye *eye)
{
    const size_t width = eye->picture->width;
    float *rows = calloc((TM_AXES + 1) * width + 2 * TM_EYE_REACH, sizeof *rows);
    *pull = rows ? (tm_eye_pull){{rows, rows + width, rows + 2 * width},
                                 rows + TM_AXES * width + TM_EYE_REACH}
                 : (tm_eye_pull){0};
    return rows;
}

void tm_eye_pull_free(tm_eye_pull *pull)
{
    free(pull->axes[0]);
}

void tm_eye_pull_find(tm_eye_pull *pull, const tm_eye *eye, size_t y)
{
    static const float no_blur[TM_EYE_REACH + 1] = {1};
    memset(pull->axes[0], 0, TM_AXES * (size_t)eye->picture->width * sizeof(float));
    for (int axis = 0; axis < TM_AXES; axis++) {
        for (int blur = 0; blur < TM_EYE_BLURS; blur++)
            add_blurred(eye->picture, eye->errors[axis], y, eye->blurs[blur], eye->blurs[blur],
                        eye->weights.blurs[axis][blur], pull->blurred, pull->axes[axis]);
        add_blurred(eye->picture, eye->errors[axis], y, eye->blurs[TM_EYE_BLURS - 1], no_blur,
                    eye->weights.streaks[axis], pull->blurred, pull->axes[axis]);
    }
}

// What is averaged around each pixel, over the opaque ones.
enum { RED, GREEN, BLUE, LIGHTNESS, SQUARE, OPACITY, PLANES };

static void fill_planes(const tm_eye *eye, float *planes)
{
    const size_t area = tm_picture_area(eye->picture);
    for (size_t i = 0; i < area; i++) {
        const tm_rgba pixel = eye->picture->pixels[i];
        const float look = tm_eye_look(0, pixel.r, pixel.g, pixel.b);
        const float values[PLANES] = {
            eye->light[pixel.r], eye->light[pixel.g], eye->light[pixel.b], look, look * look, 1};
        for (size_t plane = 0; plane < PLANES && !tm_is_transparent(pixel); plane++)
            planes[plane * area + i] = values[plane];
    }
}

static tm_eye_spot spot_for(const tm_eye_weights *weights, const float *means, float weight)
{
    const float stray_light = 0.004F, scale = sqrtf(weight);
    tm_eye_spot spot;
    tm_oklab_slopes(means + RED, stray_light, spot.slopes);
    for (int axis = 0; axis < TM_AXES; axis++) {
        for (int channel = 0; channel < TM_CHANNELS; channel++)
            spot.slopes[axis][channel] *= scale;
        spot.own[axis] = weight * weights->own[axis];
    }
    const float variance = TM_MAX(means[SQUARE] - means[LIGHTNESS] * means[LIGHTNESS], 0);
    const float smoothness = weights->roughness / (weights->roughness + variance);
    spot.own[0] += weight * weights->smooth_own * smoothness;
    spot.far = weight * (weights->far + weights->smooth_far * sqrtf(smoothness));
    return spot;
}

// Nothing is mixed there, so the nearest colour is taken, and bears the whole error.
static tm_eye_spot flat_spot(float weight)
{
    return (tm_eye_spot){.own = {weight, 0.7F * weight, 0.4F * weight}};
}

static bool fill_row_of_spots(tm_eye *eye, const float *planes, const uint8_t *flats,
                              const uint8_t *importance, size_t y)
{
    const tm_picture *picture = eye->picture;
    const size_t width = picture->width;
    float *sums = calloc((PLANES + 1) * width + 2 * TM_EYE_REACH, sizeof *sums);
    if (!sums)
        return false;
    const float surroundings = 1.15F;
    float blur[TM_EYE_REACH + 1] = {0};
    fill_blur(surroundings, blur);
    for (size_t plane = 0; plane < PLANES; plane++)
        add_blurred(picture, planes + plane * tm_picture_area(picture), y, blur, blur, 1,
                    sums + PLANES * width + TM_EYE_REACH, sums + plane * width);
    for (size_t x = 0, at = y * width; x < width; x++, at++) {
        if (tm_is_transparent(picture->pixels[at]))
            continue;
        float means[PLANES];
        for (size_t plane = 0; plane < PLANES; plane++)
            means[plane] = sums[plane * width + x] / sums[OPACITY * width + x];
        const float weight = importance ? tm_importance_weight(importance[at]) : 1;
        eye->spots[at] = flats[at] ? flat_spot(weight) : spot_for(&eye->weights, means, weight);
    }
    free(sums);
    return true;
}

bool tm_eye_create(tm_eye *eye, const tm_picture *picture, const uint8_t *importance,
                   tm_eye_weights weights, tm_error *error)
{
    const size_t area = tm_picture_area(picture);
    *eye = (tm_eye){picture, .spots = calloc(area, sizeof *eye->spots), .weights = weights};
    memcpy(eye->light, tm_space_for(TM_METRIC_OKLAB).linear, sizeof eye->light);
    fill_blurs(eye);
    float *planes = calloc(PLANES * area, sizeof *planes);
    uint8_t *flats = tm_flat_areas(picture);
    bool ok = planes && flats && eye->spots;
    if (ok) {
        fill_planes(eye, planes);
#pragma omp parallel for reduction(&& : ok)
        for (size_t y = 0; y < picture->height; y++)
            ok = fill_row_of_spots(eye, planes, flats, importance, y) && ok;
    }
    free(planes);
    free(flats);
    for (int axis = 0; ok && axis < TM_AXES; axis++)
        ok = (eye->errors[axis] = calloc(area, sizeof(float)));
    if (!ok)
        tm_eye_free(eye);
    return ok || TM_FAIL_MEMORY(error);
}

void tm_eye_free(tm_eye *eye)
{
    free(eye->spots);
    for (int axis = 0; axis < TM_AXES; axis++)
        free(eye->errors[axis]);
    *eye = (tm_eye){0};
}

// Halving a 4-bit level loses a quarter of a step, on average.
tm_rgba tm_eye_half_bright(tm_rgba color, bool aga)
{
    enum { LOSS = TM_RGB12_STEP / 4 };
    if (aga || tm_same_rgb(color, tm_rgb12_color(tm_rgb12_word(color))))
        return tm_half_bright(color, aga);
    return (tm_rgba){(uint8_t)TM_MAX(color.r / 2 - LOSS, 0), (uint8_t)TM_MAX(color.g / 2 - LOSS, 0),
                     (uint8_t)TM_MAX(color.b / 2 - LOSS, 0), color.a};
}

tm_palette tm_eye_colors(const tm_bitmap *bitmap, const tm_palette *registers)
{
    tm_palette colors = tm_mode_colors(bitmap->display, bitmap->planes, registers);
    for (unsigned i = TM_EHB_REGISTERS; bitmap->display.mode == TM_MODE_EHB && i < colors.count;
         i++)
        colors.colors[i] =
            tm_eye_half_bright(colors.colors[i - TM_EHB_REGISTERS], bitmap->display.aga);
    return colors;
}

void tm_eye_show_row(const tm_bitmap *bitmap, size_t y, tm_rgba *shown)
{
    const tm_palette colors = tm_eye_colors(bitmap, tm_bitmap_row_palette(bitmap, y));
    const tm_mode mode = bitmap->display.mode;
    const uint8_t *values = bitmap->indices + y * bitmap->width;
    for (size_t x = 0; x < bitmap->width; x++)
        shown[x] = tm_is_ham(mode)
                       ? tm_ham_next(mode, &colors, x ? shown[x - 1] : colors.colors[0], values[x])
                       : colors.colors[values[x]];
}

void tm_eye_set_row(tm_eye *eye, const tm_bitmap *bitmap, size_t y)
{
    tm_rgba shown[TM_PICTURE_MAX_SIDE];
    tm_eye_show_row(bitmap, y, shown);
    const float *light = eye->light;
    for (size_t x = 0, at = y * bitmap->width; x < bitmap->width; x++, at++) {
        const tm_rgba pixel = eye->picture->pixels[at];
        const float red = light[shown[x].r] - light[pixel.r];
        const float green = light[shown[x].g] - light[pixel.g];
        const float blue = light[shown[x].b] - light[pixel.b];
        for (int axis = 0; axis < TM_AXES; axis++) {
            const float *slopes = eye->spots[at].slopes[axis];
            eye->errors[axis][at] = slopes[0] * red + slopes[1] * green + slopes[2] * blue;
        }
    }
}

double tm_eye_distance(const tm_eye *eye, const tm_bitmap *bitmap)
{
    tm_eye_pull pull;
    if (!tm_eye_pull_create(&pull, eye))
        return -1;
    double sum = 0;
    for (size_t y = 0; y < bitmap->height; y++) {
        tm_rgba shown[TM_PICTURE_MAX_SIDE];
        tm_eye_show_row(bitmap, y, shown);
        tm_eye_pull_find(&pull, eye, y);
        for (size_t x = 0, at = y * bitmap->width; x < bitmap->width; x++, at++) {
            float gaps[TM_AXES];
            tm_eye_gaps(shown[x], eye->picture->pixels[at], gaps);
            sum += tm_eye_own_cost(&eye->spots[at], gaps[0], gaps[1], gaps[2]);
            for (int axis = 0; axis < TM_AXES; axis++)
                sum += pull.axes[axis][x] * eye->errors[axis][at];
        }
    }
    tm_eye_pull_free(&pull);
    return TM_MAX(sum, 0) / (double)tm_bitmap_area(bitmap);
}
