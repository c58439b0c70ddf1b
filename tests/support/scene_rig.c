#include "support/scene_rig.h"

#include "formats/fill.h"

#include <string.h>

enum { MOST = 20000000, PIXELS = 0x20000, GUARD = 0xa5, GUARD_BYTES = 64 };

uint64_t scene_call(cpu *machine, const char *name, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t given[CPU_A7] = {a,  b,  c,  d, 4, 5, 6, 7, 8, 9, cpu_symbol("scene", name),
                                    11, 12, 13, 14};
    for (cpu_register i = CPU_D0; i < CPU_A7; i++)
        cpu_set(machine, i, given[i]);
    const uint64_t instructions = cpu_call(machine, cpu_symbol("scene", "call_c"), MOST);
    for (cpu_register i = CPU_D2; i < CPU_A7; i++)
        if (i != CPU_A0 && i != CPU_A1)
            assert_int_equal(cpu_get(machine, i), given[i]);
    return instructions;
}

void scene_guard(cpu *machine, uint32_t start)
{
    memset(cpu_memory(machine, start), GUARD, GUARD_BYTES);
}

void scene_assert_guarded(cpu *machine, uint32_t start)
{
    for (uint32_t i = 0; i < GUARD_BYTES; i++)
        assert_int_equal(*cpu_memory(machine, start + i), GUARD);
}

void scene_assert_draws(cpu *machine, int32_t frame, bool is_coarse, const uint8_t *expected)
{
    const uint32_t width = TM_SCENE_WIDTH >> is_coarse, height = TM_SCENE_HEIGHT >> is_coarse;
    memset(cpu_memory(machine, PIXELS - GUARD_BYTES), GUARD, TM_SCENE_PIXELS + 2 * GUARD_BYTES);
    scene_call(machine, is_coarse ? "tm_scene_draw_coarse" : "tm_scene_draw", SCENE_DATA,
               SCENE_WORK, PIXELS, (uint32_t)frame);
    for (uint32_t y = 0; y < height; y++)
        assert_bytes_equal((tm_bytes){cpu_memory(machine, PIXELS + y * width), width},
                           (tm_bytes){expected + y * TM_SCENE_WIDTH, width});
    scene_assert_guarded(machine, PIXELS - GUARD_BYTES);
    scene_assert_guarded(machine, PIXELS + width * height);
}
