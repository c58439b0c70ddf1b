#include "polar/player.h"
#include "polar/quality.h"
#include "support/pictures.h"
#include "support/polar_scenes.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>

enum { ONE = TM_POLAR_ONE };

static tm_polar make(const tm_polar_job *job)
{
    tm_error error;
    tm_polar polar;
    assert_ok(tm_polar_make(job, &polar, &error), &error);
    return polar;
}

static tm_picture show(const tm_polar *polar, uint32_t zoom, uint16_t angle)
{
    tm_error error;
    tm_picture frame;
    assert_ok(tm_polar_show(tm_buffer_bytes(&polar->file), (tm_polar_view){zoom, angle, false},
                            &frame, &error),
              &error);
    return frame;
}

static tm_polar_job small_job(tm_picture picture)
{
    tm_polar_job job = test_polar_job(picture);
    job.width = 96;
    job.height = 64;
    return job;
}

// By 48x48 points, each weighted by its radius.
static double sector_mean(const tm_gamma *gamma, const tm_picture *picture, const tm_rings *rings,
                          unsigned ring, unsigned sector)
{
    enum { POINTS = 48 };
    double sum = 0, weight = 0;
    for (int around = 0; around < POINTS; around++) {
        const double angle = (sector + (around + 0.5) / POINTS) * 2 * M_PI / rings->sectors;
        const double across = cos(angle), down = sin(angle), *edge = &rings->edges[ring];
        for (int out = 0; out < POINTS; out++) {
            const double radius = edge[0] + (edge[1] - edge[0]) * (out + 0.5) / POINTS;
            const size_t x = (size_t)(rings->center[0] + radius * across),
                         y = (size_t)(rings->center[1] + radius * down);
            sum += radius * gamma->linear[picture->pixels[y * picture->width + x].g];
            weight += radius;
        }
    }
    return sum / weight;
}

TEST(a_texel_is_the_mean_of_its_sector_whether_smaller_or_larger_than_a_pixel)
{
    enum { RINGS = 3, SECTORS = 32 };
    static tm_gamma gamma;
    tm_gamma_init(&gamma);
    tm_random random = {5};
    tm_picture noise = test_flat_picture(120, 110, (tm_rgba){0});
    for (size_t i = 0; i < tm_picture_area(&noise); i++)
        noise.pixels[i] = test_random_color(&random);
    for (int size = 0; size < 6; size++) {
        const double inner = 1 << size, edges[] = {inner, inner * 1.1, inner * 1.25, inner * 1.5};
        const tm_rings rings = {{61.3, 52.5 + size / 2.0}, edges, 1, RINGS, SECTORS};
        tm_light means[RINGS * SECTORS];
        assert_true(tm_area_sectors(&gamma, &noise, &rings, means));
        double squares = 0;
        for (unsigned i = 0; i < RINGS * SECTORS; i++)
            squares +=
                pow(means[i][1] - sector_mean(&gamma, &noise, &rings, i / SECTORS, i % SECTORS), 2);
        // The noise itself is 0.3.
        assert_true(sqrt(squares / (RINGS * SECTORS)) < 0.01);
    }
    tm_picture_free(&noise);
}

TEST(a_fine_chequer_is_an_even_grey_of_the_same_light_right_to_the_centre)
{
    tm_picture chequer = test_flat_picture(1536, 1024, (tm_rgba){0, 0, 0, TM_OPAQUE});
    for (size_t i = 0; i < tm_picture_area(&chequer); i++)
        if ((i + i / chequer.width) % 2)
            chequer.pixels[i] = (tm_rgba){255, 255, 255, TM_OPAQUE};
    for (int linear = 0; linear < 2; linear++) {
        tm_polar_job job = small_job(chequer);
        job.linear = linear;
        job.depth = 1;
        tm_polar polar = make(&job);
        tm_picture frame = show(&polar, 0, 0);
        // A texel whose edges run along the diagonals really is some levels off.
        double squares = 0;
        for (size_t i = 0; i < tm_picture_area(&frame); i++)
            squares += pow(frame.pixels[i].g - 187.5, 2);
        assert_true(sqrt(squares / (double)tm_picture_area(&frame)) < 2);
        tm_picture_free(&frame);
        tm_polar_free(&polar);
    }
    tm_picture_free(&chequer);
}

static double written_error(const tm_polar_screen *screen, uint32_t size, const tm_buffer *pieces)
{
    const uint32_t column_length = size == 1 ? 90 : 46; // a coarse column has one place to spare
    double worst = 0;
    uint32_t pixel = 0;
    for (size_t at = 0; at < pieces->size; at += TM_POLAR_COLUMN_PIECE_BYTES) {
        const tm_polar_piece piece = tm_polar_piece_read(pieces->data + at, screen->angles);
        assert_true(piece.length % 2 == 0 && pixel % column_length + piece.length <= column_length);
        for (unsigned i = 0; i < piece.length; i++, pixel++) {
            const uint32_t column = pixel / column_length,
                           row = TM_MIN(pixel % column_length, 90 / size - 1);
            const double x = (column + 0.5) * size - 160, y = (row + 0.5) * size - 90;
            const double u = (piece.u + (double)i * piece.u_step) / ONE,
                         v = (piece.v + (double)i * piece.v_step) / ONE;
            const double radial = screen->octave_rows > 0
                                      ? v - log2(hypot(160, 90) / hypot(x, y)) * screen->octave_rows
                                      : (floor(v) + 0.5) / 8 - 2 * hypot(x, y);
            worst = fmax(worst, hypot(remainder(u - atan2(y, x) * 512 / M_PI, 1024), radial));
        }
    }
    assert_int_equal(pixel, 160 / size * column_length);
    return worst;
}

TEST(the_written_table_is_within_its_stated_error_everywhere)
{
    for (uint32_t i = 0; i < 8; i++) {
        tm_error error;
        tm_polar_table table;
        const tm_polar_screen screen = {320, 180, 1024, i % 2 ? 0 : 112.97};
        const double most = i / 2 % 2 ? 1 : 0.2;
        const uint32_t size = 1 + i / 4;
        assert_ok(tm_polar_table_fit(&screen, size, most, &table, &error), &error);
        assert_true(written_error(&screen, size, &table.pieces) <= table.error + 1e-9);
        assert_true(table.error <= most && table.error > most * 0.9);
        tm_buffer_free(&table.pieces);
    }
}

// How far the frame has come from `before` to `after`, from 0 to 1, by least squares.
static double growth(const tm_picture *frame, const tm_picture *before, const tm_picture *after)
{
    double along = 0, length = 0;
    for (size_t i = 0; i < tm_picture_area(frame); i++) {
        const double step = after->pixels[i].g - before->pixels[i].g;
        along += step * (frame->pixels[i].g - before->pixels[i].g);
        length += step * step;
    }
    return along / length;
}

TEST(a_zoom_of_a_thousandth_a_frame_moves_by_equal_steps)
{
    enum { FRAMES = 12, STEP = 94 }; // 0.1%
    tm_picture rings = test_flat_picture(640, 360, (tm_rgba){0});
    for (size_t i = 0; i < tm_picture_area(&rings); i++) {
        const size_t row = i / 640;
        const double radius = hypot((double)(i % 640) - 319.5, (double)row - 179.5);
        const uint8_t grey = (uint8_t)(128 + 120 * sin(radius / 12));
        rings.pixels[i] = (tm_rgba){grey, grey, grey, TM_OPAQUE};
    }
    for (int linear = 0; linear < 2; linear++) {
        tm_polar_job job = test_polar_job(rings);
        job.linear = linear;
        tm_polar polar = make(&job);
        tm_picture first = show(&polar, 0, 0), last = show(&polar, FRAMES * STEP, 0);
        double reached = 0, worst = 0;
        for (uint32_t i = 1; i <= FRAMES; i++) {
            tm_picture frame = show(&polar, i * STEP, 0);
            const double now = growth(&frame, &first, &last) * FRAMES;
            worst = fmax(worst, fabs(now - reached - 1));
            reached = now;
            tm_picture_free(&frame);
        }
        printf("%s radius: steps differ from the mean by %.0f%%\n", linear ? "linear" : "log",
               100 * worst);
        assert_true(worst < 0.25);
        tm_picture_free(&first);
        tm_picture_free(&last);
        tm_polar_free(&polar);
    }
    tm_picture_free(&rings);
}

TEST(a_chain_is_as_good_as_one_large_picture_at_its_seam_and_at_every_octave)
{
    tm_error error;
    for (int linear = 0; linear < 2; linear++) {
        tm_polar_job whole = small_job(test_endless_scene(1536, 1, 2));
        tm_polar_job chain = small_job(test_endless_scene(384, 1, 2));
        test_polar_add(&chain, test_endless_scene(384, 0.25, 2), 4);
        whole.linear = chain.linear = linear;
        tm_polar one = make(&whole), two = make(&chain);
        assert_int_equal(one.end, two.end);
        for (uint32_t zoom = 0; zoom <= one.end; zoom += ONE) {
            double alone, joined;
            assert_ok(tm_polar_psnr(&one, zoom, &alone, &error) &&
                          tm_polar_psnr(&two, zoom, &joined, &error),
                      &error);
            assert_true(alone > 33 && joined > alone - 0.5);
        }
        tm_polar_seam seam;
        assert_ok(tm_polar_seam_psnr(&two, 0, &seam, &error), &error);
        printf("seam: %.1f dB, and %.1f around it\n", seam.psnr, seam.psnr_around);
        assert_true(seam.psnr > seam.psnr_around - 0.5);
        tm_polar_free(&one);
        tm_polar_free(&two);
        test_polar_job_free(&whole);
        test_polar_job_free(&chain);
    }
}

// Down a column of a 96x64 frame, left and right of the middle.
static void measure_columns(const tm_picture *frame, uint32_t out, double *mean, double *contrast)
{
    *mean = *contrast = 0;
    for (uint32_t i = 0; i < 2 * 40; i++) {
        const tm_rgba *pixel = &frame->pixels[(12 + i / 2) * 96 + (i % 2 ? 48 + out : 47 - out)];
        *mean += pixel->g / 80.0;
        *contrast += fabs((double)pixel->g - pixel[96].g) / 80;
    }
}

static tm_picture grain(uint32_t side, uint32_t cell, int grey)
{
    tm_picture picture = test_flat_picture(side, side, (tm_rgba){0});
    for (uint32_t i = 0; i < side * side; i++) {
        tm_random random = {(uint64_t)cell << 32 | (i / side / cell * side + i % side / cell)};
        const uint8_t value = (uint8_t)(grey - 30 + (int)tm_random_below(&random, 61));
        picture.pixels[i] = (tm_rgba){value, value, value, TM_OPAQUE};
    }
    return picture;
}

// A cross-fade would lose 30% of the contrast half way through.
TEST(pictures_that_differ_in_grain_and_exposure_join_without_a_step_or_a_blur)
{
    tm_polar_job job = small_job(grain(512, 3, 120));
    test_polar_add(&job, grain(512, 12, 150), 4);
    tm_polar polar = make(&job);
    tm_picture frame = show(&polar, (uint32_t)(log2(8.0 / 3) * ONE), 0); // the seam is 32 out
    double mean, contrast, outer_contrast = 0, previous = 0;
    for (uint32_t out = 34; out < 42; out++) {
        measure_columns(&frame, out, &mean, &contrast);
        outer_contrast += contrast / 8;
    }
    for (uint32_t out = 36; out >= 20; out--) {
        measure_columns(&frame, out, &mean, &contrast);
        assert_true(contrast > 0.75 * outer_contrast);
        assert_true(previous == 0 || fabs(mean - previous) < 9);
        previous = mean;
    }
    assert_true(fabs(previous - 150) < 5);
    tm_picture_free(&frame);
    tm_polar_free(&polar);
    test_polar_job_free(&job);
}

TEST(a_loop_closes_and_a_quarter_turn_goes_to_the_left)
{
    tm_polar_job job = small_job(test_endless_scene(384, 1, 2));
    job.loops = true;
    job.height = 96;
    tm_polar polar = make(&job);
    tm_picture first = show(&polar, 0, 0), last = show(&polar, polar.end - 1, 0);
    tm_picture turned = show(&polar, 0, ONE / 4);
    assert_true(tm_picture_psnr(&first, &last) > 50);
    for (size_t i = 0; i < tm_picture_area(&last); i++)
        last.pixels[(95 - i % 96) * 96 + i / 96] = first.pixels[i];
    assert_true(tm_picture_psnr(&turned, &last) > 35);
    tm_picture_free(&first);
    tm_picture_free(&last);
    tm_picture_free(&turned);
    tm_polar_free(&polar);
    test_polar_job_free(&job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_texel_is_the_mean_of_its_sector_whether_smaller_or_larger_than_a_pixel),
        cmocka_unit_test(a_fine_chequer_is_an_even_grey_of_the_same_light_right_to_the_centre),
        cmocka_unit_test(the_written_table_is_within_its_stated_error_everywhere),
        cmocka_unit_test(a_zoom_of_a_thousandth_a_frame_moves_by_equal_steps),
        cmocka_unit_test(a_chain_is_as_good_as_one_large_picture_at_its_seam_and_at_every_octave),
        cmocka_unit_test(pictures_that_differ_in_grain_and_exposure_join_without_a_step_or_a_blur),
        cmocka_unit_test(a_loop_closes_and_a_quarter_turn_goes_to_the_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
