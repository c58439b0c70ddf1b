// How far a bitmap is from its picture, to the eye.
//
// The eye mixes the light of neighbouring pixels. So each pixel's error is taken in linear light,
// turned into OKLab by the slope that OKLab has there, and blurred at several radii; the squares of
// the results add up. That alone would allow any noise, so each pixel pays for its own difference
// in lightness and colour too, most where the picture is smooth.
//
// No sum here depends on the number of threads or on the width of vectors.
#ifndef TM_PALETTE_EYE_H
#define TM_PALETTE_EYE_H

#include "image/bitmap.h"
#include "palette/space.h"

// Errors that lie further apart than the reach do not mix.
enum { TM_CHANNELS = 3, TM_EYE_REACH = 12, TM_EYE_BLURS = 3 };

// What the terms weigh. A "smooth" one is added in full only where the picture is smooth.
typedef struct {
    float blurs[TM_AXES][TM_EYE_BLURS];
    float streaks[TM_AXES];         // errors that are blurred along the row alone
    float own[TM_AXES], smooth_own; // a pixel's own differences; the second for lightness
    float far, smooth_far;          // their squares, which keep lone dots away
    float roughness;                // the variance of lightness that is half smooth
} tm_eye_weights;

typedef struct {
    float slopes[TM_AXES][TM_CHANNELS]; // all 0 at a transparent pixel
    float own[TM_AXES], far;
} tm_eye_spot;

typedef struct {
    const tm_picture *picture;
    tm_eye_spot *spots;
    float *errors[TM_AXES]; // for each pixel; 0 until its row has been set
    float light[256];
    tm_eye_weights weights;
    float blurs[TM_EYE_BLURS][TM_EYE_REACH + 1];
    float along_row[TM_AXES][TM_EYE_REACH + 1]; // what two errors so far apart cost together
} tm_eye;

// `importance` is NULL, or has a byte for each pixel.
bool tm_eye_create(tm_eye *eye, const tm_picture *picture, const uint8_t *importance,
                   tm_eye_weights weights, tm_error *error);
void tm_eye_free(tm_eye *eye);

// Lightness and two colour differences, of samples from 0 to 255.
static inline float tm_eye_look(int axis, float red, float green, float blue)
{
    static const float shares[TM_AXES][TM_CHANNELS] = {
        {0.27F, 0.63F, 0.10F}, {0.40F, -0.50F, 0.10F}, {0.15F, 0.30F, -0.45F}};
    return shares[axis][0] / 255 * red + shares[axis][1] / 255 * green +
           shares[axis][2] / 255 * blue;
}

static inline void tm_eye_gaps(tm_rgba shown, tm_rgba wanted, float *gaps)
{
    for (int axis = 0; axis < TM_AXES; axis++)
        gaps[axis] = tm_eye_look(axis, (float)(shown.r - wanted.r), (float)(shown.g - wanted.g),
                                 (float)(shown.b - wanted.b));
}

// A far colour stands out by its hue more than by its lightness.
#define TM_EYE_FAR_LIGHTNESS 0.25F

// The cost of a pixel's own differences in look.
static inline float tm_eye_own_cost(const tm_eye_spot *spot, float lightness, float a, float b)
{
    const float l2 = lightness * lightness, a2 = a * a, b2 = b * b;
    const float farness = TM_EYE_FAR_LIGHTNESS * l2 + a2 + b2;
    return spot->own[0] * l2 + spot->own[1] * a2 + spot->own[2] * b2 +
           spot->far * farness * farness;
}

// While a palette is searched, the original chip set may be given colours that it lacks.
tm_rgba tm_eye_half_bright(tm_rgba color, bool aga);
tm_palette tm_eye_colors(const tm_bitmap *bitmap, const tm_palette *registers);

// What a row of the bitmap shows.
void tm_eye_show_row(const tm_bitmap *bitmap, size_t y, tm_rgba *shown);

// Takes the errors of a row from the bitmap.
void tm_eye_set_row(tm_eye *eye, const tm_bitmap *bitmap, size_t y);

// How the errors around a row pull on it: changing one by d costs 2 d pull + d² along_row[0].
typedef struct {
    float *axes[TM_AXES], *blurred;
} tm_eye_pull;

bool tm_eye_pull_create(tm_eye_pull *pull, const tm_eye *eye);
void tm_eye_pull_find(tm_eye_pull *pull, const tm_eye *eye, size_t y);
void tm_eye_pull_free(tm_eye_pull *pull);

// The whole cost, for each pixel. All rows must be set. It is negative when out of memory.
double tm_eye_distance(const tm_eye *eye, const tm_bitmap *bitmap);

#endif
