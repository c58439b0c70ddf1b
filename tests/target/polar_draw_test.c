// TmPolarDraw and TmPolarDrawCoarse on a 68020, against the preview.
#include "base/random.h"
#include "polar/player.h"
#include "support/cpu.h"
#include "support/pictures.h"
#include "support/polar_scenes.h"

#include <stdio.h>
#include <string.h>

enum { CODE = 0x1000, WORK = 0x10000, PLANES = 0x20000, ZOOM = 0x80000, GUARD = 64, UNUSED = 0xa5 };

// Returns the instructions for each pixel.
static double draw(cpu *machine, const tm_polar *polar, tm_polar_view view)
{
    tm_error error;
    tm_bitmap frame;
    assert_ok(tm_polar_draw(tm_buffer_bytes(&polar->file), view, &frame, &error), &error);
    const uint32_t area = frame.width * frame.height, step = area / 8 + GUARD;
    uint8_t *expected = cpu_memory(machine, PLANES + 0x20000);
    memset(cpu_memory(machine, WORK), UNUSED, ZOOM - WORK);
    if (view.coarse)
        memcpy(expected + GUARD, frame.indices, area);
    for (uint32_t i = 0; !view.coarse && i < 8 * area; i++) {
        uint8_t *byte = &expected[GUARD + i / area * step + i % area / 8];
        *byte = (uint8_t)((unsigned)*byte << 1 | (frame.indices[i % area] >> i / area & 1U));
    }
    const uint32_t registers[CPU_A7] = {
        view.zoom, 0xdead0000 | view.angle, step, ~3U, ~4U, ~5U, ~6U,
        ~7U,       PLANES + GUARD,          ZOOM, WORK};
    for (int i = 0; i < CPU_A7; i++)
        cpu_set(machine, (cpu_register)i, registers[i]);
    const char *routine = view.coarse ? "TmPolarDrawCoarse" : "TmPolarDraw";
    const uint64_t count = cpu_call(machine, CODE + cpu_symbol("polar", routine), 2000000);
    assert_memory_equal(cpu_memory(machine, PLANES), expected, 8 * step + GUARD);
    assert_int_equal(*cpu_memory(machine, WORK + polar->work_bytes), UNUSED);
    for (int i = 0; i < CPU_A7; i++)
        assert_int_equal(cpu_get(machine, (cpu_register)i), registers[i]);
    tm_bitmap_free(&frame);
    return (double)count / area;
}

// The texels become noise, so that a neighbour never passes for the right one.
static double draw_views(tm_polar_job job, unsigned random_views)
{
    tm_error error;
    tm_polar polar;
    assert_ok(tm_polar_make(&job, &polar, &error), &error);
    tm_random random = {job.width};
    for (size_t i = 1; i <= tm_picture_area(&polar.image); i++)
        polar.file.data[polar.file.size - i] = (uint8_t)tm_random_below(&random, 256);
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "polar", CODE);
    cpu_write(machine, ZOOM, tm_buffer_bytes(&polar.file));
    const double cost = draw(machine, &polar, (tm_polar_view){polar.end - 1, 0xffff, false});
    draw(machine, &polar, (tm_polar_view){polar.end - 1, 0xffff, true});
    for (unsigned i = 0; i < 2 * random_views; i++) {
        const uint32_t zooms[] = {0, polar.end, UINT32_MAX, tm_random_below(&random, polar.end)};
        draw(machine, &polar,
             (tm_polar_view){zooms[TM_MIN(i / 2, 3)], (uint16_t)tm_random_next(&random), i % 2});
    }
    cpu_close(machine);
    tm_polar_free(&polar);
    test_polar_job_free(&job);
    return cost;
}

static tm_polar_job job_of(uint32_t width, uint32_t height, bool linear, bool loops)
{
    tm_polar_job job = test_polar_job(test_flat_picture(400, 300, (tm_rgba){9, 9, 9, TM_OPAQUE}));
    job.width = width;
    job.height = height;
    job.linear = linear;
    job.loops = loops;
    return job;
}

TEST(a_whole_screen_is_exact_and_takes_at_most_9_instructions_a_pixel)
{
    const double logarithmic = draw_views(job_of(320, 180, false, true), 0);
    const double linear = draw_views(job_of(320, 180, true, false), 0);
    printf("instructions a pixel: %.2f with a log radius, %.2f with a linear one\n", logarithmic,
           linear);
    assert_true(logarithmic < 8.6 && linear < 8.8);
}

TEST(every_kind_of_zoom_is_exact_at_its_ends_and_between_them)
{
    draw_views(job_of(64, 46, false, true), 12);
    draw_views(job_of(96, 32, false, false), 12);
    draw_views(job_of(32, 50, true, false), 12);
    draw_views(job_of(128, 36, true, false), 12);
}

TEST(the_fewest_and_the_most_angles_are_exact_with_the_loosest_table)
{
    for (uint32_t angles = 64; angles <= 4096; angles *= 64) {
        tm_polar_job job = job_of(64, 34, false, angles == 64);
        job.angles = angles;
        job.most_error = 4;
        job.depth = job.loops ? 0 : 1;
        job.colors = 2;
        draw_views(job, 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_screen_is_exact_and_takes_at_most_9_instructions_a_pixel),
        cmocka_unit_test(every_kind_of_zoom_is_exact_at_its_ends_and_between_them),
        cmocka_unit_test(the_fewest_and_the_most_angles_are_exact_with_the_loosest_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
