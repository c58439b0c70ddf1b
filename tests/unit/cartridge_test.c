#include "base/random.h"
#include "cartridge/banks.h"
#include "support/test.h"
#include "vcs/tune_tables.h"

#include <string.h>

// Cuts up what each bank has room for, so that the pieces are known to fit, though only just.
static int cut_banks(tm_random *random, uint32_t runtime_bytes, tm_vcs_piece *pieces)
{
    int count = 0;
    for (uint32_t bank = 0; bank < TM_VCS_BANKS; bank++) {
        uint32_t at = bank ? 0 : TM_ROUND_UP(runtime_bytes, TM_VCS_PAGE_BYTES);
        for (uint32_t cuts = tm_random_below(random, 3); cuts > 0 && at < 3000; cuts--) {
            pieces[count] = (tm_vcs_piece){.bytes = 1 + tm_random_below(random, 3584 - at)};
            at += TM_ROUND_UP(pieces[count].bytes, TM_VCS_PAGE_BYTES);
            count++;
        }
        pieces[count++] =
            (tm_vcs_piece){.bytes = TM_VCS_BANK_ROOM - at - tm_random_below(random, 99)};
    }
    return count;
}

TEST(pieces_that_can_fit_are_placed_apart_and_one_more_is_refused)
{
    tm_random random = {22};
    for (int round = 0; round < 100; round++) {
        tm_vcs_piece pieces[TM_VCS_MOST_PARTS];
        tm_vcs_overrun overrun;
        const uint32_t runtime_bytes = 200 + tm_random_below(&random, 3000);
        const int count = cut_banks(&random, runtime_bytes, pieces);
        assert_true(tm_vcs_place(runtime_bytes, pieces, count, &overrun));
        bool is_taken[TM_VCS_BANKS][TM_VCS_BANK_ROOM] = {0};
        memset(is_taken[0], true, runtime_bytes);
        for (const tm_vcs_piece *piece = pieces; piece < pieces + count; piece++) {
            assert_int_equal(piece->offset % TM_VCS_PAGE_BYTES, 0);
            assert_true(piece->offset + piece->bytes <= TM_VCS_BANK_ROOM);
            assert_null(memchr(&is_taken[piece->bank][piece->offset], true, piece->bytes));
            memset(&is_taken[piece->bank][piece->offset], true, piece->bytes);
        }
        pieces[count] = (tm_vcs_piece){.bytes = 1};
        assert_false(tm_vcs_place(runtime_bytes, pieces, count + 1, &overrun));
        assert_in_range(overrun.bytes, 1, pieces[overrun.piece].bytes);
    }
}

enum { LONGEST_ROW = 3 };

static void add_random_step(tm_random *random, tm_vcs_tune_tables *tables, tm_buffer *all)
{
    tm_vcs_chord chords[TM_VCS_PHRASE_ROWS][LONGEST_ROW];
    tm_vcs_row rows[TM_VCS_PHRASE_ROWS];
    const size_t count = 1 + tm_random_below(random, TM_VCS_PHRASE_ROWS);
    for (size_t row = 0; row < count; row++) {
        rows[row] = (tm_vcs_row){chords[row], 1 + tm_random_below(random, LONGEST_ROW)};
        for (size_t i = 0; i < rows[row].count * TM_VCS_VOICES; i++)
            chords[row][i / 2].voices[i % 2] =
                (tm_vcs_sound){TM_VCS_SQUARE, (uint8_t)(15 * tm_random_below(random, 3)),
                               (uint8_t)(1 + 7 * tm_random_below(random, 3))};
        tm_put(all, chords[row], rows[row].count * sizeof(tm_vcs_chord));
    }
    tm_error error;
    assert_ok(tm_vcs_tables_add_step(tables, rows, count, &error), &error);
}

TEST(a_tunes_tables_give_back_its_rows)
{
    tm_random random = {2600};
    for (int round = 0; round < 50; round++) {
        tm_vcs_tune_tables tables = {0};
        tm_buffer all = {0}, played = {0};
        for (int step = 0; step < 20; step++)
            add_random_step(&random, &tables, &all);
        tm_vcs_tables_play(&tables, &played);
        assert_bytes_equal(tm_buffer_bytes(&played), tm_buffer_bytes(&all));
        tm_buffer_free(&all);
        tm_buffer_free(&played);
        tm_vcs_tables_free(&tables);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_that_can_fit_are_placed_apart_and_one_more_is_refused),
        cmocka_unit_test(a_tunes_tables_give_back_its_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
