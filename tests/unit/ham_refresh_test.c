#include "image/modes.h"
#include "support/test.h"
#include "viewer/ham_refresh.h"

enum { WIDTH = 200, HEIGHT = 60, SPAN = 16, COLUMNS = 150 };

static tm_error error;

// Rows of changes to one channel, to two and to all. `flat` ones repeat a level half of the time.
static tm_bitmap random_bitmap(tm_mode mode, bool flat)
{
    tm_bitmap bitmap;
    assert_ok(tm_bitmap_create(&bitmap, WIDTH, HEIGHT, mode == TM_MODE_HAM8 ? 8 : 6, &error),
              &error);
    bitmap.display = (tm_display){mode, .aga = true};
    uint32_t seed = 1;
    for (size_t i = 0; i < tm_bitmap_area(&bitmap); i++) {
        seed = seed * 1664525 + 1013904223;
        const unsigned channel = TM_HAM_BLUE + (seed >> 16) % (1 + (unsigned)(i / WIDTH) % 3);
        bitmap.indices[i] = flat && i % 2 ? bitmap.indices[i - 1]
                                          : tm_ham_value(mode, (tm_ham_control)channel, seed >> 28);
    }
    return bitmap;
}

static tm_picture render(const tm_bitmap *bitmap)
{
    tm_picture picture;
    assert_ok(tm_bitmap_render(bitmap, &picture, &error), &error);
    return picture;
}

TEST(a_row_may_begin_a_span_before_any_column)
{
    for (tm_mode mode = TM_MODE_HAM6; mode <= TM_MODE_HAM8; mode++) {
        tm_bitmap bitmap = random_bitmap(mode, false);
        assert_ok(tm_ham_refresh(&bitmap, SPAN, COLUMNS, &error), &error);
        tm_picture whole = render(&bitmap);
        for (size_t y = 0; y < HEIGHT; y++)
            for (size_t at = y * WIDTH + SPAN - 1; at < y * WIDTH + COLUMNS; at++) {
                tm_rgba color = {0xfc, 0xfc, 0xfc, TM_OPAQUE};
                for (size_t i = at + 1 - SPAN; i <= at; i++)
                    color = tm_ham_next(mode, &bitmap.palette, color, bitmap.indices[i]);
                assert_true(tm_same_rgb(color, whole.pixels[at]));
            }
        tm_picture_free(&whole);
        tm_bitmap_free(&bitmap);
    }
}

TEST(pixels_that_change_nothing_are_taken_first)
{
    tm_bitmap bitmap = random_bitmap(TM_MODE_HAM6, true);
    tm_picture before = render(&bitmap);
    assert_ok(tm_ham_refresh(&bitmap, SPAN, COLUMNS, &error), &error);
    tm_picture after = render(&bitmap);
    assert_memory_equal(before.pixels, after.pixels, tm_picture_area(&before) * sizeof(tm_rgba));
    tm_picture_free(&before);
    tm_picture_free(&after);
    tm_bitmap_free(&bitmap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_may_begin_a_span_before_any_column),
        cmocka_unit_test(pixels_that_change_nothing_are_taken_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
