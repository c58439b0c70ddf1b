#include "base/random.h"
#include "motion/spline.h"
#include "support/cpu.h"

#include <math.h>
#include <stdio.h>

enum { SPLINE = 0x1000, VALUES = 0x8000, MOST_KEYS = 12 };

static tm_motion random_motion(tm_random *random, tm_key *keys)
{
    tm_motion motion = {.channels = 1 + tm_random_below(random, TM_MOTION_CHANNELS),
                        .keys = keys,
                        .count = 1 + tm_random_below(random, MOST_KEYS)};
    const bool loops = tm_random_below(random, 2);
    const uint32_t reach = 4U << tm_random_below(random, 14);
    const uint32_t gap = 1U << tm_random_below(random, 12);
    uint32_t frame = loops ? 0 : tm_random_below(random, 3);
    for (size_t i = 0; i < motion.count; i++) {
        keys[i] = (tm_key){.frame = frame,
                           .stop = tm_random_below(random, 8) == 0,
                           .interpolation = TM_MIN(tm_random_below(random, 8), TM_KEY_SPLINE)};
        for (unsigned channel = 0; channel < motion.channels; channel++)
            keys[i].values[channel] = (int16_t)(tm_random_below(random, 2 * reach) - reach);
        frame += 1 + tm_random_below(random, gap);
    }
    motion.loop = loops ? frame : 0;
    return motion;
}

static uint64_t run(cpu *machine, uint32_t frame)
{
    cpu_set(machine, CPU_A1, SPLINE);
    cpu_set(machine, CPU_A3, VALUES);
    cpu_set(machine, CPU_D0, frame);
    uint32_t before[CPU_A7];
    for (cpu_register r = CPU_D0; r < CPU_A7; r++)
        before[r] = cpu_get(machine, r);
    const uint64_t cycles = cpu_call(machine, cpu_symbol("spline", "TmSpline"), 1000);
    for (cpu_register r = CPU_D0; r < CPU_A7; r++)
        assert_int_equal(cpu_get(machine, r), before[r]);
    return cycles;
}

static void compare(cpu *machine, const tm_buffer *spline, unsigned channels, uint32_t frame,
                    int32_t *values)
{
    tm_spline_at(spline->data, frame, values);
    run(machine, frame);
    for (unsigned channel = 0; channel < channels; channel++)
        assert_int_equal((int16_t)tm_load16(cpu_memory(machine, VALUES + 2 * channel)),
                         values[channel]);
}

TEST(the_68000_equals_the_host_and_meets_every_key)
{
    cpu *machine = cpu_open();
    cpu_load(machine, "spline", 0);
    for (cpu_register r = CPU_D1; r <= CPU_D7; r++)
        cpu_set(machine, r, 0xbad0bad0);
    tm_random random = {1};
    unsigned accepted = 0;
    for (unsigned turn = 0; turn < 200; turn++) {
        tm_key keys[MOST_KEYS];
        tm_error error;
        tm_buffer spline = {0};
        int32_t values[TM_MOTION_CHANNELS];
        const tm_motion motion = random_motion(&random, keys);
        if (tm_spline_write(&spline, &motion, &error)) {
            accepted++;
            cpu_write(machine, SPLINE, tm_buffer_bytes(&spline));
            for (size_t i = 0; i < motion.count; i++) {
                compare(machine, &spline, motion.channels, keys[i].frame + 3 * motion.loop, values);
                for (unsigned channel = 0; channel < motion.channels; channel++)
                    assert_int_equal(values[channel], keys[i].values[channel]);
            }
            for (unsigned i = 0; i < 40; i++)
                compare(
                    machine, &spline, motion.channels,
                    tm_random_below(&random, i < 4 ? UINT32_MAX : tm_spline_frames(&motion) + 2),
                    values);
        }
        tm_buffer_free(&spline);
    }
    assert_in_range(accepted, 180, 200);
    cpu_close(machine);
}

// The textbook's matrix form, for evenly spaced keys.
static double catmull_rom(double a, double b, double c, double d, double t)
{
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static double worst_error(uint32_t reach)
{
    enum { GAP = 97 };
    tm_random random = {2};
    double worst = 0;
    for (unsigned turn = 0; turn < 50; turn++) {
        tm_key keys[MOST_KEYS] = {0};
        tm_error error;
        tm_buffer spline = {0};
        for (uint32_t i = 0; i < MOST_KEYS; i++)
            keys[i] = (tm_key){i * GAP,
                               false,
                               {(int16_t)tm_random_below(&random, reach), (int16_t)i},
                               TM_KEY_SPLINE};
        const tm_motion motion = {
            .channels = 2, .loop = MOST_KEYS * GAP, .keys = keys, .count = MOST_KEYS};
        assert_ok(tm_spline_write(&spline, &motion, &error), &error);
        for (uint32_t frame = 0; frame < motion.loop; frame++) {
            double p[4];
            int32_t values[2];
            for (uint32_t i = 0; i < 4; i++)
                p[i] = keys[(frame / GAP + MOST_KEYS - 1 + i) % MOST_KEYS].values[0];
            tm_spline_at(spline.data, frame, values);
            worst = fmax(worst, fabs(values[0] - catmull_rom(p[0], p[1], p[2], p[3],
                                                             frame % GAP / (double)GAP)));
        }
        tm_buffer_free(&spline);
    }
    printf("keys up to %u apart: at most %.2f from the exact curve\n", reach, worst);
    return worst;
}

TEST(the_curve_is_catmull_rom)
{
    assert_true(worst_error(320) < 0.55);
    assert_true(worst_error(16384) < 3);
}

TEST(two_channels_cost_under_a_hundredth_of_a_frame)
{
    tm_key keys[] = {{0, false, {10, 200}, TM_KEY_SPLINE},
                     {50, false, {300, 40}, TM_KEY_SPLINE},
                     {120, false, {160, 128}, TM_KEY_SPLINE}};
    tm_error error;
    tm_buffer spline = {0};
    assert_ok(
        tm_spline_write(&spline, &(tm_motion){.channels = 2, .keys = keys, .count = 3}, &error),
        &error);
    cpu *machine = cpu_open();
    cpu_load(machine, "spline", 0);
    cpu_write(machine, SPLINE, tm_buffer_bytes(&spline));
    const uint64_t cycles = run(machine, 31);
    printf("two channels: %u cycles\n", (unsigned)cycles);
    assert_in_range(cycles, 1, 1420);
    cpu_close(machine);
    tm_buffer_free(&spline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_68000_equals_the_host_and_meets_every_key),
        cmocka_unit_test(the_curve_is_catmull_rom),
        cmocka_unit_test(two_channels_cost_under_a_hundredth_of_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
