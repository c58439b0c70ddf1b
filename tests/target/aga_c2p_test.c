// The CPU's chunky-to-planar routines, against a conversion bit by bit.
#include "base/random.h"
#include "support/cpu.h"

#include <string.h>

enum { CODE = 0x1000, PIXELS = 0x10000, PLANES = 0x40000, ROOM = 0x20000, UNTOUCHED = 0xa5 };

typedef struct {
    const char *routine;
    uint32_t planes, width, rows, plane_step, row_step; // with no row step, the target is sprites
} job;

static uint32_t offset_of(const job *work, uint32_t plane, uint32_t x, uint32_t y)
{
    if (work->row_step)
        return plane * work->plane_step + y * work->row_step + x / 8;
    return (x / 64 * 2 + plane / 2) * work->plane_step + 16 + y * 16 + plane % 2 * 8 + x % 64 / 8;
}

static void convert(job work)
{
    static uint8_t expected[ROOM];
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "aga_c2p", CODE);
    memset(expected, UNTOUCHED, ROOM);
    memset(cpu_memory(machine, PLANES), UNTOUCHED, ROOM);
    tm_random random = {work.width};
    const uint32_t copies = strstr(work.routine, "Wide") ? 2 : 1;
    for (uint32_t i = 0; i < work.width * work.rows; i++) {
        const uint32_t pixel = tm_random_below(&random, 1U << work.planes), x = i % work.width;
        *cpu_memory(machine, PIXELS + i) = (uint8_t)pixel;
        for (uint32_t bit = 0; bit < work.planes * copies; bit++) {
            const uint32_t plane = bit / copies;
            uint8_t *byte = &expected[offset_of(&work, plane, x * copies, i / work.width)];
            *byte = (uint8_t)((uint32_t)*byte << 1 | (pixel >> plane & 1));
        }
    }
    const uint32_t registers[CPU_A7] = {
        work.width, work.rows, work.plane_step, work.row_step, 4, 5, 6, 7, PIXELS, PLANES, 2, 3, 4,
        5,          6};
    for (int i = 0; i < CPU_A7; i++)
        cpu_set(machine, (cpu_register)i, registers[i]);
    cpu_call(machine, CODE + cpu_symbol("aga_c2p", work.routine), 1000000);
    assert_memory_equal(cpu_memory(machine, PLANES), expected, ROOM);
    for (int i = 0; i < CPU_A7; i++)
        assert_int_equal(cpu_get(machine, (cpu_register)i), registers[i]);
    cpu_close(machine);
}

TEST(whole_screens_are_exact)
{
    convert((job){"TmCpuC2p8", 8, 320, 180, 7200, 40});
    convert((job){"TmCpuC2p8Wide", 8, 160, 90, 7200, 40});
    convert((job){"TmCpuC2p4", 4, 320, 180, 7200, 40});
    convert((job){"TmCpuC2pSprites", 4, 256, 180, 180 * 16 + 32, 0});
}

TEST(a_window_of_an_interleaved_bitmap_leaves_the_rest_alone)
{
    convert((job){"TmCpuC2p8", 8, 96, 5, 40, 320});
    convert((job){"TmCpuC2p8Wide", 8, 48, 5, 40, 320});
    convert((job){"TmCpuC2p4", 4, 32, 1, 40, 160});
    convert((job){"TmCpuC2pSprites", 4, 64, 3, 104, 0});
}

TEST(rows_may_end_anywhere_in_a_run_of_the_two_loops)
{
    for (uint32_t width = 32; width <= 6144 + 32; width += 1024)
        convert((job){"TmCpuC2p8", 8, width, 2, 2000, 800});
    convert((job){"TmCpuC2p8", 8, 3072, 2, 768, 384});
    convert((job){"TmCpuC2pSprites", 4, 128, 1, 48, 0});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_screens_are_exact),
        cmocka_unit_test(a_window_of_an_interleaved_bitmap_leaves_the_rest_alone),
        cmocka_unit_test(rows_may_end_anywhere_in_a_run_of_the_two_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
