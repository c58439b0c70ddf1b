// The blitter queue and the converter, against a model of the blitter.
#include "base/random.h"
#include "c2p_tables/chunky.h"
#include "image/planar.h"
#include "support/blitter.h"

#include <stdio.h>
#include <string.h>

enum {
    KERNEL = 0x10000,
    RECORD = 0x11000,
    CHUNKY = 0x100000,
    SCRATCH = 0x400000,
    SCREEN = 0x600000,
    GUARD = 64,
    UNTOUCHED = 0x5c,
};

static cpu *machine;
static blitter chip;
static tm_random generator = {6};

static uint32_t symbol(const char *name)
{
    return cpu_symbol("c2p", name);
}

static uint8_t *at(uint32_t address)
{
    return cpu_memory(machine, address);
}

// Returns d0.w, after checking that every other register was kept.
static uint16_t call(const char *name, uint32_t a0, uint32_t a1, uint32_t d0)
{
    const uint32_t registers[CPU_A7] = {d0, 1,  2,      3,  4,  5,      6,       7,
                                        a0, a1, RECORD, 11, 12, KERNEL, 0xdff000};
    for (int i = 0; i < CPU_A7; i++)
        cpu_set(machine, (cpu_register)i, registers[i]);
    cpu_call(machine, symbol(name), 1000000);
    for (int i = 1; i < CPU_A7; i++)
        assert_int_equal(cpu_get(machine, (cpu_register)i), registers[i]);
    return (uint16_t)cpu_get(machine, CPU_D0);
}

static void serve(void)
{
    blitter_serve(&chip, tm_load32(at(KERNEL + symbol("TM_ON_BLITTER"))));
}

static int open_machine(__attribute__((unused)) void **state)
{
    machine = cpu_open();
    cpu_load(machine, "c2p", 0);
    blitter_attach(&chip, machine);
    uint8_t jump[6] = {0x4e, 0xf9};
    tm_store32(jump + 2, symbol("note_failure"));
    cpu_write(machine, KERNEL + symbol("TM_FAIL"), (tm_bytes){jump, sizeof jump});
    call("TmBlitSetup", 0, 0, 0);
    return 0;
}

static int close_machine(__attribute__((unused)) void **state)
{
    cpu_close(machine);
    return 0;
}

static void fill_randomly(uint32_t address, size_t size)
{
    for (size_t i = 0; i < size; i++)
        at(address)[i] = (uint8_t)tm_random_next(&generator);
}

static void assert_filled(uint32_t address, size_t size, int value)
{
    for (size_t i = 0; i < size; i++)
        assert_int_equal(at(address)[i], value);
}

static size_t group_bytes(tm_chunky_format format, const char *what)
{
    char name[32];
    snprintf(name, sizeof name, "FORMAT%d_%s", format, what);
    return symbol(name);
}

static void check_conversion(tm_chunky_format format, unsigned planes, uint32_t width,
                             uint32_t rows, bool interleaved)
{
    tm_error error;
    tm_bitmap bitmap;
    assert_ok(tm_bitmap_create(&bitmap, width, rows, planes & ~symbol("TM_C2P_GENTLE"), &error),
              &error);
    const tm_planar_layout layout = tm_planar_layout_of(&bitmap, interleaved);
    const size_t groups = width / 16 * rows, scratch = groups * group_bytes(format, "SCRATCH");
    assert_int_equal(group_bytes(format, "CHUNKY"), tm_chunky_group_words(format) * 2);

    memset(at(RECORD), 0, symbol("TM_C2P_BYTES"));
    memset(at(RECORD + symbol("TM_C2P_BYTES")), UNTOUCHED, GUARD);
    const uint32_t fields[] = {format, planes, width, rows, (uint32_t)layout.row_step};
    for (uint32_t i = 0; i < TM_COUNT(fields); i++)
        tm_store16(at(RECORD + 2 * i), fields[i]);
    tm_store32(at(RECORD + symbol("TM_C2P_PLANE_STEP")), (uint32_t)layout.plane_step);
    tm_store32(at(RECORD + symbol("TM_C2P_SCRATCH")), SCRATCH);
    memset(at(SCRATCH - GUARD), UNTOUCHED, scratch + 2 * GUARD);
    memset(at(SCREEN - GUARD), UNTOUCHED, layout.bytes + 2 * GUARD);

    // The second turn uses the steps that the first has worked out.
    for (int turn = 0; turn < 2; turn++) {
        fill_randomly(CHUNKY, groups * group_bytes(format, "CHUNKY"));
        call("TmC2p", CHUNKY, SCREEN, 0);
        serve();
        tm_buffer expected = {0};
        tm_chunky_convert(format, at(CHUNKY), &bitmap);
        tm_planar_write(&expected, &bitmap, layout);
        assert_bytes_equal((tm_bytes){at(SCREEN), layout.bytes}, tm_buffer_bytes(&expected));
        tm_buffer_free(&expected);
    }
    assert_filled(RECORD + symbol("TM_C2P_BYTES"), GUARD, UNTOUCHED);
    assert_filled(SCRATCH - GUARD, GUARD, UNTOUCHED);
    assert_filled(SCRATCH + (uint32_t)scratch, GUARD, UNTOUCHED);
    assert_filled(SCREEN - GUARD, GUARD, UNTOUCHED);
    assert_filled(SCREEN + (uint32_t)layout.bytes, GUARD, UNTOUCHED);
    tm_bitmap_free(&bitmap);
}

TEST(every_variant_equals_the_reference)
{
    for (tm_chunky_format format = 0; format < TM_CHUNKY_FORMAT_COUNT; format++) {
        for (unsigned planes = 1; planes <= 4; planes++)
            for (int turn = 0; turn < 4; turn++)
                check_conversion(format, planes + (turn < 2 ? 0 : symbol("TM_C2P_GENTLE")),
                                 16 + 16 * tm_random_below(&generator, 24),
                                 1 + tm_random_below(&generator, 120), turn % 2);
        // The smallest, and both sides of the blitter's 1024 rows and 64 words.
        check_conversion(format, 4, 16, 1, false);
        check_conversion(format, 4, 16, 1023, true);
        check_conversion(format, 4, 1024, 16, false);
        check_conversion(format, 4, 400, 41, false);
        check_conversion(format, 4 + symbol("TM_C2P_GENTLE"), 400, 41, false);
    }
    check_conversion(TM_WORDS_1X1, 4, 1024, test_is_full() ? 1023 : 260, false);
}

TEST(the_bus_slots_are_the_floor)
{
    static const double slots_a_screen_pixel[] = {3.75, 4.5 / 2, 1.5, 2.25 / 2, 1.5};
    for (tm_chunky_format format = 0; format < TM_CHUNKY_FORMAT_COUNT; format++) {
        chip.bus_slots = 0;
        check_conversion(format, 4, 320, 90, false);
        assert_int_equal(chip.bus_slots / 2, 320 * 90 * slots_a_screen_pixel[format]);
    }
}

TEST(the_macro_fills_in_the_steps)
{
    static const uint8_t plain[] = {0,  3, 0, 3,  1,  64, 0, 90,   0,
                                    40, 0, 0, 14, 16, 0,  1, 0x23, 0x40};
    static const uint8_t stepped[] = {0,   0, 0, 2, 0,  48, 0, 50,   0,
                                      200, 0, 0, 0, 40, 0,  1, 0x23, 0x40};
    assert_memory_equal(at(symbol("plain_converter")), plain, sizeof plain);
    assert_memory_equal(at(symbol("stepped_converter")), stepped, sizeof stepped);
    assert_int_equal(symbol("stepped_converter") - symbol("plain_converter"),
                     symbol("TM_C2P_BYTES"));
}

TEST(a_clear_has_any_size)
{
    static const uint32_t sizes[] = {0, 2, 126, 128, 130, 131072, 131074, 300002};
    for (size_t i = 0; i < TM_COUNT(sizes); i++) {
        memset(at(SCREEN), UNTOUCHED, sizes[i] + GUARD);
        call("TmBlitClear", SCREEN, 0, sizes[i]);
        serve();
        assert_filled(SCREEN, sizes[i], 0);
        assert_filled(SCREEN + sizes[i], GUARD, UNTOUCHED);
    }
}

TEST(a_blit_has_any_height)
{
    static const uint32_t sizes[][2] = {{3, 0}, {1, 1}, {64, 1024}, {5, 1025}, {2, 65535}};
    for (size_t i = 0; i < TM_COUNT(sizes); i++) {
        const uint32_t bytes = sizes[i][0] * sizes[i][1] * 2;
        memset(at(RECORD), 0, symbol("TM_BLIT_BYTES"));
        tm_store16(at(RECORD), symbol("TM_BLIT_COPY"));
        tm_store32(at(RECORD + symbol("TM_BLIT_FIRST")), 0xffffffff);
        tm_store32(at(RECORD + symbol("TM_BLIT_A")), CHUNKY);
        tm_store32(at(RECORD + symbol("TM_BLIT_D")), SCREEN);
        tm_store16(at(RECORD + symbol("TM_BLIT_WORDS")), sizes[i][0]);
        tm_store16(at(RECORD + symbol("TM_BLIT_ROWS")), sizes[i][1]);
        fill_randomly(CHUNKY, bytes);
        memset(at(SCREEN), UNTOUCHED, bytes + GUARD);
        call("TmBlit", RECORD, 0, 0);
        serve();
        assert_memory_equal(at(SCREEN), at(CHUNKY), bytes);
        assert_filled(SCREEN + bytes, GUARD, UNTOUCHED);
    }
}

TEST(jobs_run_in_order_round_the_ring)
{
    uint32_t count = 0;
    tm_store32(at(RECORD), SCREEN);
    while (count < 300) {
        uint16_t ticket = 0;
        for (uint32_t jobs = 1 + tm_random_below(&generator, 32); jobs > 0; jobs--) {
            ticket = call("TmBlitJob", symbol("note_job"), RECORD, count++);
            assert_int_equal(ticket, count);
        }
        serve();
        call("TmBlitWait", 0, 0, ticket);
        call("TmBlitWait", 0, 0, ticket - 40000U);
        call("TmBlitFinish", 0, 0, 0);
    }
    assert_int_equal(tm_load32(at(RECORD)), SCREEN + count * 2);
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(tm_load16(at(SCREEN + i * 2)), i);
    assert_int_equal(tm_load32(at(KERNEL)), 0);
}

TEST(the_queue_lets_a_foreign_blit_end)
{
    chip.busy = true;
    call("TmBlitClear", SCREEN, 0, 2);
    serve();
    assert_int_equal(chip.blits, 0);
    chip.busy = false;
    chip.requested = true;
    serve();
    assert_int_equal(chip.blits, 1);
}

TEST(a_wait_that_cannot_end_fails)
{
    cpu_set(machine, CPU_D0, call("TmBlitClear", SCREEN, 0, 2));
    cpu_call(machine, symbol("TmBlitWait"), 20000000);
    assert_non_null(strstr((char *)at(tm_load32(at(KERNEL))), "queue is stuck"));
}

TEST(c_can_call_it_all)
{
    fill_randomly(CHUNKY, 32 * 8 * 2);
    fill_randomly(SCREEN, 128);
    cpu_call(machine, symbol("queue_from_c"), 10000);
    serve();
    uint8_t wanted[32 * 8], shown[32 * 8];
    tm_bitmap bitmap = {.width = 32, .height = 8, .planes = 2, .indices = wanted};
    tm_chunky_convert(TM_WORDS_1X1, at(CHUNKY), &bitmap);
    bitmap = (tm_bitmap){.width = 32, .height = 8, .planes = 4, .indices = shown};
    tm_planar_read(at(SCREEN), tm_planar_layout_of(&bitmap, false), &bitmap);
    for (size_t i = 0; i < sizeof shown; i++)
        assert_int_equal(shown[i], wanted[i] + wanted[i] % 2 * 4);
}

int main(void)
{
#define CASE(name) cmocka_unit_test_setup_teardown(name, open_machine, close_machine)
    const struct CMUnitTest tests[] = {
        CASE(every_variant_equals_the_reference),
        CASE(the_bus_slots_are_the_floor),
        CASE(the_macro_fills_in_the_steps),
        CASE(a_clear_has_any_size),
        CASE(a_blit_has_any_height),
        CASE(jobs_run_in_order_round_the_ring),
        CASE(the_queue_lets_a_foreign_blit_end),
        CASE(a_wait_that_cannot_end_fails),
        CASE(c_can_call_it_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
