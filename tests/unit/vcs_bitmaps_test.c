#include "support/test.h"
#include "support/vcs_art.h"
#include "vcs/font.h"
#include "vcs/logo.h"
#include "vcs/outline.h"
#include "vcs/pages.h"
#include "vcs/scroller.h"
#include "vcs/title.h"

#include <string.h>

static tm_vcs_art art;
static tm_vcs_canvas canvas;

static int rounds(int quick)
{
    return test_is_full() ? 20 * quick : quick;
}

static void assert_shows_art(int left, int top)
{
    for (int y = 0; y < art.height; y++)
        assert_memory_equal(&canvas.pixels[top + y][left], art.canvas.pixels[y], (size_t)art.width);
    canvas = (tm_vcs_canvas){0};
}

TEST(the_windows_of_a_logo_add_up_to_its_picture)
{
    static tm_vcs_logo logo;
    tm_random random = {1};
    tm_error error;
    for (int width = TM_VCS_LOGO_WINDOW; width <= TM_VCS_WIDTH; width += 3) {
        vcs_random_logo(&random, width, width, &art);
        assert_ok(tm_vcs_logo_make(&art, &logo, &error), &error);
        for (int place = width - 1; place >= 0; place--) // the stencil wraps round to the left
            tm_vcs_logo_draw(&logo, 0, place, 1, &canvas);
        assert_shows_art(logo.left, 0);
    }
}

TEST(a_title_is_its_picture_wherever_it_slants)
{
    static tm_vcs_title title;
    tm_random random = {2};
    tm_error error;
    for (int round = 0; round < rounds(30); round++) {
        const int width = 48 + (int)tm_random_below(&random, round % 2 ? 97 : 5);
        const uint32_t pairs = 1 + tm_random_below(&random, TM_VCS_TITLE_MOST_PAIRS);
        vcs_random_title(&random, width, 2 * (int)pairs, 1 + (int)tm_random_below(&random, pairs),
                         &art);
        assert_ok(tm_vcs_title_make(&art, &title, &error), &error);
        tm_vcs_title_draw(&title, 0, &canvas);
        assert_shows_art((TM_VCS_WIDTH - width) / 2, 0);
    }
}

TEST(the_search_makes_every_outline_that_keeps_the_rules)
{
    static tm_vcs_outline outline;
    tm_random random = {3};
    tm_error error;
    for (int round = 0; round < rounds(12); round++) {
        const uint32_t spare = tm_random_below(&random, 167);
        const int least = TM_MAX((int)spare - 129, 0), most = TM_MIN((int)spare, 128);
        const int scroller = least + (int)tm_random_below(&random, (uint32_t)(most - least + 1));
        vcs_random_outline(&random, TM_VCS_BAND_TEXT + (int)spare, scroller, &art);
        assert_ok(tm_vcs_outline_make(&art, round % 4 ? scroller : -1, &outline, &error), &error);
        tm_vcs_outline_draw(&outline, 0, &canvas);
        assert_shows_art(16, outline.first);
    }
}

TEST(packed_tables_are_whole_and_cross_no_page)
{
    tm_random random = {4};
    uint8_t bytes[2 * TM_VCS_PAGE];
    for (int round = 0; round < rounds(50); round++) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)tm_random_below(&random, 2);
        tm_vcs_pages pages = {0};
        tm_buffer packed = {0};
        for (int i = 0; i < TM_VCS_MOST_TABLES; i++)
            tm_vcs_pages_add(&pages, bytes + tm_random_below(&random, TM_VCS_PAGE),
                             1 + (int)tm_random_below(&random, TM_VCS_PAGE), "t%d", i);
        tm_vcs_pages_pack(&pages, &packed);
        for (const tm_vcs_paged_table *t = pages.tables; t < pages.tables + pages.count; t++) {
            assert_true(t->offset % TM_VCS_PAGE + t->data.size <= TM_VCS_PAGE);
            assert_true(t->offset + t->data.size <= packed.size);
            assert_memory_equal(packed.data + t->offset, t->data.data, t->data.size);
        }
        tm_buffer_free(&packed);
    }
}

TEST(the_whole_font_fits_one_table_and_no_two_signs_look_alike)
{
    static tm_vcs_scroller text;
    tm_error error;
    const size_t count = strlen(tm_vcs_font_signs);
    tm_buffer all = {0};
    tm_put_text(&all, "%.*s♥", (int)count - 1, tm_vcs_font_signs);
    assert_ok(tm_vcs_scroller_read(tm_buffer_bytes(&all), &text, &error), &error);
    assert_int_equal(text.count, count + 1);
    assert_true(text.font_size < sizeof text.font);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++) {
            uint8_t a[TM_VCS_FONT_WIDEST] = {0}, b[TM_VCS_FONT_WIDEST] = {0};
            tm_vcs_font_columns(tm_vcs_font_signs[i], a);
            tm_vcs_font_columns(tm_vcs_font_signs[j], b);
            assert_memory_not_equal(a, b, sizeof a);
        }
    tm_buffer_free(&all);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_windows_of_a_logo_add_up_to_its_picture),
        cmocka_unit_test(a_title_is_its_picture_wherever_it_slants),
        cmocka_unit_test(the_search_makes_every_outline_that_keeps_the_rules),
        cmocka_unit_test(packed_tables_are_whole_and_cross_no_page),
        cmocka_unit_test(the_whole_font_fits_one_table_and_no_two_signs_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
