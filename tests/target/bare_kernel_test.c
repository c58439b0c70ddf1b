// target/m68k/kernel on a machine that is no Amiga. No hardware is attached and a6 points at no
// memory, so an access to any register fails the test.
//
// The machine and the parts leave a trace of letters:
//   |  a vertical blank     [ ]  the tune starts, stops     !  the hardware is reset
//   P  precalculation       S    a set-up has found its file, which holds that letter
//   .  a tick               A    this screen is shown       a  this screen is drawn
//   +  the slow main routine returns
#include "support/cpu.h"

#include <string.h>

static cpu *machine;

static uint32_t symbol(const char *name)
{
    return cpu_symbol("bare", name);
}

static uint8_t *at(const char *name)
{
    return cpu_memory(machine, symbol(name));
}

static int start(__attribute__((unused)) void **state)
{
    machine = cpu_open();
    cpu_load(machine, "bare", 0);
    cpu_set_trap(machine, symbol("TRAP_BLANK"), symbol("vertical_blank"));
    cpu_set_trap(machine, symbol("TRAP_MAIN_DONE"), symbol("TmMainDone"));
    cpu_set_trap(machine, symbol("TRAP_POWER_OFF"), symbol("power_off"));
    return 0;
}

static int stop(__attribute__((unused)) void **state)
{
    cpu_close(machine);
    return 0;
}

static const char *run(void)
{
    cpu_call(machine, symbol("power_on"), 1000000);
    return (const char *)at("trace");
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("%s lacks %s", text, part);
}

// The probe's events, as the digits of their kinds.
static void assert_events(const char *expected)
{
    const uint32_t first = symbol("PROBE_EVENT"), end = symbol("PROBE_HEARTBEAT");
    char kinds[32] = "";
    size_t count = 0;
    for (const uint8_t *byte = at("sent"); *byte && count < sizeof kinds - 1; byte++)
        if (*byte >= first && *byte < end)
            kinds[count++] = (char)('0' + *byte - first);
    assert_string_equal(kinds, expected);
}

// Each step of the script takes a frame here. The second part stops in the middle of a picture.
TEST(parts_live_their_lives)
{
    assert_string_equal(run(), "||||||P|S"
                               "|[.A.b|.B.a|.A.b|.B.a|.A.b|.B.a|!|||"
                               "|Xy|X|X|X|X+|Yx|Y|Y|Y|Y+|Xy|X|X|X|X+|Yx|Y|!|]");
    // A read, a precalculation, twice a beginning with its gap and a stop, and the end.
    assert_events("451821826");
    // The tune has played from frame 0 to frame 28, at three ticks a row.
    const uint8_t *kernel = at("TmKernel");
    assert_int_equal(tm_load32(kernel + symbol("TM_SONG_TICK")), 28);
    assert_int_equal(tm_load32(kernel + symbol("TM_ROW")), 9);
}

// The first part raises the flag on its frames 1 to 3, and the second on all.
static const char *run_with_errand(const char *flag)
{
    tm_store32(at("errand"), symbol(flag));
    return run();
}

// After each of its first two pictures, the launcher still has a step to take.
TEST(a_part_need_not_wait)
{
    tm_store32(at("no_wait"), 'Z');
    assert_holds(run(), "|X+|Yz|Y|Y|Y|Y+|Zx|Z|Z|Z|Z+y|X|X|!");
}

TEST(an_errand_gets_the_rest_of_a_frame)
{
    tm_store32(at("no_wait"), 'Z');
    const char *trace = run_with_errand("TmFeedHungry");
    assert_holds(trace, "[.A.b|.B.a|.A.b|.B.a|");
    assert_holds(trace, "|X+|Yz|Y|Y|Y|Y+|Zx|Z|Z|Z|Z+|Xy|X|!");
}

TEST(a_yielding_part_draws_nothing)
{
    assert_holds(run_with_errand("TmMainYields"), "[.A.b|.B.|.B.|.B.|.B.a|.A.b|!");
}

TEST(a_fatal_error_is_drawn_and_reported)
{
    memcpy(at("wanted_file"), "fog", 3);
    assert_string_equal(run(), "||||||P|");
    assert_holds((const char *)at("sent"),
                 "\nFatal: The layout has no file called fog.\nPart: quick\n");
    assert_events("457");
    // The bar of the first T, in bold.
    assert_int_equal(at("plane")[symbol("MESSAGE_TOP") + symbol("MARGIN")], 0x3f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(parts_live_their_lives, start, stop),
        cmocka_unit_test_setup_teardown(a_part_need_not_wait, start, stop),
        cmocka_unit_test_setup_teardown(an_errand_gets_the_rest_of_a_frame, start, stop),
        cmocka_unit_test_setup_teardown(a_yielding_part_draws_nothing, start, stop),
        cmocka_unit_test_setup_teardown(a_fatal_error_is_drawn_and_reported, start, stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
