// The reading of code behind a profile: where routines begin, and which loops only wait.
#include "base/random.h"
#include "emulator/polling.h"
#include "exe/program_build.h"
#include "exe/routines.h"
#include "support/test.h"

#include <string.h>

enum { NOP = 0x4e71, RTS = 0x4e75, BRA = 0x6000, BSR = 0x6100, BNE = 0x6600, LEA_PC = 0x41fa };
#define WORDS(...) (const uint16_t[]){__VA_ARGS__}, TM_COUNT(((const uint16_t[]){__VA_ARGS__}))

static tm_error error;

// `labels` has a letter for each word that has a label. Gives the routines' letters in their words'
// places, with '?' for one that has no name.
static const char *routines_of(const char *labels, const uint16_t *words, size_t count)
{
    static char found[65];
    tm_program program = {0};
    tm_buffer routines = {0};
    assert_ok(tm_program_add_hunk(&program, TM_HUNK_CODE, TM_MEMORY_ANY, &error), &error);
    for (uint32_t i = 0; i < count; i++) {
        tm_put16(&program.hunks->contents, words[i]);
        if (i < strlen(labels) && labels[i] != '.')
            assert_ok(tm_hunk_add_label(program.hunks, (tm_bytes){(const uint8_t *)labels + i, 1},
                                        2 * i, &error),
                      &error);
    }
    assert_ok(tm_program_find_routines(&program, &routines, &error), &error);
    memset(found, '.', count);
    found[count] = 0;
    for (size_t i = 0; i < routines.size / sizeof(tm_routine); i++) {
        const tm_routine *routine = (const tm_routine *)routines.data + i;
        assert_in_range(routine->place.offset, 0, 2 * count - 2);
        found[routine->place.offset / 2] = *(routine->name ? routine->name : "?");
    }
    tm_buffer_free(&routines);
    tm_program_free(&program);
    return found;
}

TEST(labels_that_are_run_into_or_branched_past_are_inside)
{
    assert_string_equal(routines_of("ab.cd", WORDS(NOP, NOP, BRA + 2, RTS, RTS)), "a....");
}

TEST(calls_and_addresses_begin_routines_even_where_code_runs_on)
{
    assert_string_equal(routines_of("a..bc", WORDS(BSR + 4, LEA_PC, 4, NOP, RTS)), "a..bc");
}

TEST(a_branch_over_another_routine_leads_to_a_routine)
{
    assert_string_equal(routines_of("a.bcd", WORDS(BSR + 4, BRA + 4, RTS, RTS, RTS)), "a.bcd");
}

TEST(a_text_does_not_run_into_the_routine_after_it)
{
    // "free disk"
    assert_string_equal(
        routines_of("at....b", WORDS(RTS, 0x6672, 0x6565, 0x2064, 0x6973, 0x6b00, NOP, RTS)),
        "at....b.");
}

TEST(a_program_without_labels_has_routines_where_it_calls)
{
    assert_string_equal(routines_of("", WORDS(BSR + 4, NOP, RTS, NOP, RTS)), "?..?.");
}

// At that word of the loop, with a0 at DMACONR and a6 at the chips.
static tm_polled polled_at(size_t word, const uint16_t *words, size_t count)
{
    uint8_t code[2 * TM_LONGEST_POLL] = {0};
    for (size_t i = 0; i < count; i++)
        tm_store16(code + TM_LONGEST_POLL + 2 * i - 2 * word, words[i]);
    return tm_find_polling(code, (const uint32_t[8]){0xdff002, [6] = 0xdff000});
}

TEST(the_usual_waits_are_recognised)
{
    // btst #6,2(a6)
    assert_int_equal(polled_at(0, WORDS(0x082e, 6, 2, BNE + 0xf8)), TM_POLLS_BLITTER);
    // btst #14,$dff002
    assert_int_equal(polled_at(4, WORDS(0x0839, 14, 0xdf, 0xf002, BNE + 0xf6)), TM_POLLS_BLITTER);
    // move.w (a0),d0 and btst #14,d0, as from C
    assert_int_equal(polled_at(1, WORDS(0x3010, 0x0800, 14, BNE + 0xf8)), TM_POLLS_BLITTER);
    // cmpi.b #$ff,6(a6)
    assert_int_equal(polled_at(3, WORDS(0x0c2e, 0xff, 6, BNE + 0xf8)), TM_POLLS_BEAM);
}

TEST(work_around_a_wait_is_no_wait)
{
    assert_int_equal(polled_at(0, WORDS(NOP, 0x082e, 6, 2, BNE + 0xf8)), TM_POLLS_NOTHING);
    assert_int_equal(polled_at(4, WORDS(0x082e, 6, 2, BNE + 0xf8, NOP, BNE + 0xf4)),
                     TM_POLLS_NOTHING);
    // move.w 6(a6),(a1)+
    assert_int_equal(polled_at(0, WORDS(0x32ee, 6, BNE + 0xfa)), TM_POLLS_NOTHING);
}

TEST(random_code_keeps_its_first_routine_and_polls_nothing)
{
    tm_random random = {17};
    for (int round = 0; round < 2000; round++) {
        uint16_t words[TM_LONGEST_POLL / 2];
        for (size_t i = 0; i < TM_COUNT(words); i++)
            words[i] =
                (uint16_t)(tm_random_below(&random, 2) ? tm_random_next(&random) | 0x8080
                                                       : BRA + tm_random_below(&random, 0x800));
        assert_int_equal(routines_of(round % 2 ? "a..b.c....d" : "", words, TM_COUNT(words))[0],
                         round % 2 ? 'a' : '?');
        uint8_t code[2 * TM_LONGEST_POLL];
        for (size_t i = 0; i < TM_LONGEST_POLL; i++)
            tm_store16(code + 2 * i, words[i % TM_COUNT(words)]);
        assert_int_equal(tm_find_polling(code, (const uint32_t[8]){0}), TM_POLLS_NOTHING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_that_are_run_into_or_branched_past_are_inside),
        cmocka_unit_test(calls_and_addresses_begin_routines_even_where_code_runs_on),
        cmocka_unit_test(a_branch_over_another_routine_leads_to_a_routine),
        cmocka_unit_test(a_text_does_not_run_into_the_routine_after_it),
        cmocka_unit_test(a_program_without_labels_has_routines_where_it_calls),
        cmocka_unit_test(the_usual_waits_are_recognised),
        cmocka_unit_test(work_around_a_wait_is_no_wait),
        cmocka_unit_test(random_code_keeps_its_first_routine_and_polls_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
