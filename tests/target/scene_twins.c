// scene_twins SCENE.raw WORK_BYTES: the 68020's 3D engine, on Unicorn, draws what the host's does.
#include "scene/player.h"
#include "support/scene_rig.h"

#include <stdlib.h>

// The host draws each frame afresh, while the 68020 carries its particles from one to the next.
static void frames_are_the_same(void **state)
{
    static const int32_t frames[] = {0, 13, 340, 331, 905, 1199, 1530};
    char **arguments = *state;
    tm_buffer data = test_read_file("%s", arguments[1]);
    const uint32_t work_end = SCENE_WORK + (uint32_t)strtoul(arguments[2], NULL, 10);
    tm_pool pool = {0};
    cpu *machine = cpu_open_68020();
    cpu_load(machine, "scene", 0);
    cpu_write(machine, SCENE_DATA, tm_buffer_bytes(&data));
    scene_guard(machine, work_end);
    for (size_t i = 0; i < 2 * TM_COUNT(frames); i++) {
        const int32_t frame = frames[i / 2];
        const bool is_coarse = i % 2;
        tm_player player;
        assert_true(tm_player_load(&player, &pool, tm_buffer_bytes(&data)));
        (is_coarse ? tm_scene_draw_spaced : tm_scene_draw)(player.scene, player.work, player.pixels,
                                                           frame);
        scene_assert_draws(machine, frame, is_coarse, player.pixels);
    }
    scene_assert_guarded(machine, work_end);
    // A part's stack is 4 KB, and the engine may have three quarters.
    for (uint32_t at = CPU_RAM_SIZE - 8192; at < CPU_RAM_SIZE - 3072; at++)
        assert_int_equal(*cpu_memory(machine, at), 0);
    cpu_close(machine);
    tm_buffer_free(&data);
    tm_pool_free(&pool);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(frames_are_the_same, argv)};
    return argc == 3 ? cmocka_run_group_tests(tests, NULL, NULL) : 2;
}
