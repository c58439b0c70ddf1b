#include "base/random.h"
#include "image/rgb12.h"
#include "image/srgb.h"
#include "palette/lights.h"
#include "support/test.h"

#include <stdlib.h>

enum { SIDE = 24, AREA = SIDE * SIDE, MOST_LIGHTS = 4 };

typedef struct {
    tm_rgba pixels[1 + MOST_LIGHTS][AREA];
    tm_picture pictures[1 + MOST_LIGHTS];
    unsigned owners[AREA];
} scene;

// Each of the `kinds` of pixel has an off colour, an on colour and one light or none.
static void paint(scene *art, unsigned lights, unsigned kinds, bool holes, tm_random *random)
{
    for (unsigned light = 0; light <= lights; light++)
        art->pictures[light] =
            (tm_picture){.width = SIDE, .height = SIDE, .pixels = art->pixels[light]};
    for (size_t at = 0; at < AREA; at++) {
        const size_t model = at < kinds ? at : tm_random_below(random, kinds);
        const uint32_t off = tm_random_below(random, TM_RGB12_COLORS);
        const uint32_t on = off ^ (1 + tm_random_below(random, TM_RGB12_COLORS - 1));
        art->owners[at] = (unsigned)(model % (lights + 1));
        for (unsigned light = 0; light <= lights; light++)
            art->pixels[light][at] =
                at < kinds ? tm_rgb12_color(light && light == art->owners[at] ? on : off)
                           : art->pixels[light][model];
        if (holes && at == AREA - 1)
            art->pixels[0][at].a = 0;
    }
}

static void check(bool fits)
{
    static scene art;
    tm_random random = {1};
    for (unsigned turn = 0; turn < 40; turn++) {
        const unsigned lights = 1 + tm_random_below(&random, MOST_LIGHTS);
        const unsigned kinds = lights + 1 + tm_random_below(&random, 27);
        const bool holes = turn % 2;
        tm_error error;
        tm_lights made;
        paint(&art, lights, fits ? kinds : 200, holes, &random);
        const tm_lights_job job = {art.pictures, lights, kinds + holes, turn & 2,
                                   .dither =
                                       turn & 4 ? TM_LIGHTS_BAYER : TM_LIGHTS_FLOYD_STEINBERG};
        assert_ok(tm_lights_make(job, &made, &error), &error);
        assert_in_range(made.bitmap.palette.count, lights + 1, job.colors);
        for (size_t at = 0; at + holes < AREA; at++) {
            const unsigned index = made.bitmap.indices[at];
            const tm_color_range own = made.ranges[art.owners[at]];
            const tm_rgba off = made.bitmap.palette.colors[index], on = made.on.colors[index];
            assert_true(index >= holes);
            assert_true(index < made.ranges[0].count ? tm_same_rgb(off, on)
                                                     : index - own.first < own.count);
            assert_true(!fits || (tm_same_rgb(off, art.pixels[0][at]) &&
                                  tm_same_rgb(on, art.pixels[art.owners[at]][at])));
        }
        assert_true(!holes || made.bitmap.indices[AREA - 1] == 0);
        tm_bitmap_free(&made.bitmap);
    }
}

TEST(pixel_art_that_just_fits_is_exact)
{
    check(true);
}

TEST(a_light_changes_no_pixel_that_it_does_not_reach)
{
    check(false);
}

enum { WIDE = 192, HIGH = 32, BLOCK = 8, GLOWS = 2 };

typedef struct {
    tm_rgba pixels[1 + GLOWS][WIDE * HIGH];
    tm_picture pictures[1 + GLOWS];
} glows;

// A warm glow around column 56, and a cold one that is `cold` times as strong.
static void paint_glows(glows *art, double cold, double cold_centre)
{
    const double dark = 0.015,
                 hues[][3] = {{0}, {0.5, 0.3, 0.1}, {0.1 * cold, 0.3 * cold, 0.5 * cold}};
    for (size_t light = 0; light <= GLOWS; light++) {
        art->pictures[light] = (tm_picture){WIDE, HIGH, .pixels = art->pixels[light]};
        for (size_t at = 0; at < (size_t)WIDE * HIGH; at++) {
            const double far = ((double)(at % WIDE) - (light == 1 ? 56 : cold_centre)) / 40;
            uint8_t rgb[3];
            for (size_t i = 0; i < 3; i++)
                rgb[i] = (uint8_t)lround(
                    255 * tm_level_of_light(dark + hues[light][i] * exp(-far * far)));
            art->pixels[light][at] = (tm_rgba){rgb[0], rgb[1], rgb[2], TM_OPAQUE};
        }
    }
}

static double luminance(tm_rgba color)
{
    return 0.21 * tm_light_of_level(color.r / 255.0) + 0.72 * tm_light_of_level(color.g / 255.0) +
           0.07 * tm_light_of_level(color.b / 255.0);
}

static double block_light(const tm_picture *picture, size_t left)
{
    double sum = 0;
    for (size_t at = 0; at < (size_t)BLOCK * HIGH; at++)
        sum += luminance(picture->pixels[at / BLOCK * WIDE + left + at % BLOCK]);
    return sum;
}

// `shown` gets the screen with each light alone, and in entry 0 with both.
static void show_glows(const glows *art, bool aga, tm_lights_dither dither, tm_picture *shown)
{
    const tm_lights_job job = {art->pictures, GLOWS, 32, aga, .dither = dither};
    tm_error error;
    tm_lights made;
    assert_ok(tm_lights_make(job, &made, &error), &error);
    for (unsigned light = 0; light <= GLOWS; light++)
        assert_ok(tm_lights_show(&job, &made, light ? light : TM_ALL_LIGHTS, &shown[light], &error),
                  &error);
    tm_bitmap_free(&made.bitmap);
}

TEST(cores_have_no_holes_and_an_overlap_adds_up)
{
    static glows art;
    for (unsigned turn = 0; turn < 8; turn++) {
        paint_glows(&art, turn & 4 ? 0.6 : 1, 136);
        tm_picture shown[1 + GLOWS];
        show_glows(&art, turn & 1, turn & 2 ? TM_LIGHTS_BAYER : TM_LIGHTS_FLOYD_STEINBERG, shown);
        for (size_t light = 1; light <= GLOWS; light++)
            for (size_t at = 0; at < (size_t)WIDE * HIGH; at++)
                if (labs((long)(at % WIDE) - (light == 1 ? 56 : 136)) <= 16)
                    assert_true(luminance(shown[light].pixels[at]) >
                                0.7 * luminance(art.pixels[light][at]));
        for (size_t left = 56; left < 136; left += BLOCK) {
            const double sum = block_light(&art.pictures[1], left) +
                               block_light(&art.pictures[2], left) -
                               block_light(&art.pictures[0], left);
            assert_in_range(100 * block_light(&shown[0], left) / sum, 88, 112);
        }
        for (size_t light = 0; light <= GLOWS; light++)
            tm_picture_free(&shown[light]);
    }
}

TEST(a_faint_light_within_a_strong_one_still_shines)
{
    static glows art;
    paint_glows(&art, 0.1, 56);
    tm_picture shown[1 + GLOWS];
    show_glows(&art, true, TM_LIGHTS_FLOYD_STEINBERG, shown);
    assert_in_range(100 * block_light(&shown[2], 52) / block_light(&art.pictures[2], 52), 75, 125);
    for (size_t light = 0; light <= GLOWS; light++)
        tm_picture_free(&shown[light]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixel_art_that_just_fits_is_exact),
        cmocka_unit_test(a_light_changes_no_pixel_that_it_does_not_reach),
        cmocka_unit_test(cores_have_no_holes_and_an_overlap_adds_up),
        cmocka_unit_test(a_faint_light_within_a_strong_one_still_shines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
