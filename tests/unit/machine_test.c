// The machines' records, beside what other libraries know of the same machines.
#include "support/test.h"

#include "emulator/model.h"
#include "image/display.h"
#include "image/rgb12.h"
#include "machine/machine.h"
#include "show/layout.h"

#include <stdio.h>

TEST(a_layout_takes_its_memory_from_the_machine_that_it_names)
{
    for (int id = 0; id < TM_MACHINES; id++) {
        char text[128];
        snprintf(text, sizeof text,
                 "{\"machine\": \"%s\", \"parts\": [{\"id\": \"a\", \"file\": \"a\"}]}",
                 tm_machine_names[id]);
        tm_layout layout;
        tm_error error;
        assert_ok(tm_layout_read(test_text(text), "layout.json", NULL, &layout, &error), &error);
        assert_int_equal(tm_machine_id_of(layout.machine), id);
        for (int pool = 0; pool < TM_POOLS; pool++) {
            const tm_pool_facts *facts = &layout.machine->pools[pool];
            assert_int_equal(layout.memory[pool], facts->usual_bytes);
            assert_in_range(facts->usual_bytes, facts->least_bytes, facts->most_bytes);
        }
        tm_layout_free(&layout);
    }
}

TEST(a_layout_is_held_to_the_machines_pools_and_leaves_nothing_if_refused)
{
    const tm_bytes text = test_text(
        "{\"parts\": [{\"id\": \"a\", \"file\": \"a\", \"precalc\": {\"chip\": \"3m\"}}]}");
    tm_layout layout;
    tm_error error;
    assert_refused(tm_layout_read(text, "layout.json", NULL, &layout, &error), &error,
                   "from 0 to 2097152");
    assert_null(layout.items);
    assert_null(layout.documents);
}

TEST(each_machine_is_emulated_at_its_own_speed)
{
    for (const tm_machine *machine = tm_machines; machine < tm_machines + TM_MACHINES; machine++) {
        assert_true(machine->is_falcon || tm_emulated_idle_speed(tm_emulated_model_for(machine)) ==
                                              machine->speeds.idling);
        assert_true(machine->speeds.unpacking <= machine->speeds.idling);
    }
}

TEST(the_converter_has_the_same_colors)
{
    for (int id = 0; id < TM_MACHINE_FALCON; id++) {
        const tm_color_facts *colors = &tm_machines[id].colors;
        const tm_display display = {.aga = id != TM_MACHINE_A500};
        assert_int_equal(tm_display_registers(display, tm_display_planes(display)),
                         colors->registers);
        assert_int_equal(UINT8_MAX / ((1U << colors->gun_bits) - 1),
                         display.aga ? 1 : TM_RGB12_STEP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layout_takes_its_memory_from_the_machine_that_it_names),
        cmocka_unit_test(a_layout_is_held_to_the_machines_pools_and_leaves_nothing_if_refused),
        cmocka_unit_test(each_machine_is_emulated_at_its_own_speed),
        cmocka_unit_test(the_converter_has_the_same_colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
