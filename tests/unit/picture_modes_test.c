// Properties of the modes, the banks and the IFF files, on random pictures.
#include "image/bank.h"
#include "image/copper.h"
#include "image/ilbm.h"
#include "image/modes.h"
#include "image/rgb12.h"
#include "palette/convert.h"
#include "palette/ham.h"
#include "support/pictures.h"
#include "support/test.h"

static tm_error error;

static tm_picture noise(tm_random *random, uint32_t width, uint32_t height, bool has_holes)
{
    tm_picture picture = test_flat_picture(width, height, (tm_rgba){0});
    for (size_t i = 0; i < tm_picture_area(&picture); i++)
        if (!has_holes || (i && tm_random_below(random, 5)))
            picture.pixels[i] = test_random_color(random);
    return picture;
}

static tm_convert_options random_options(tm_random *random, unsigned round)
{
    const tm_mode mode = (tm_mode)(round % 5);
    const bool aga = mode == TM_MODE_HAM8 || round / 5 % 2;
    const bool is_sliced = round / 10 % 2 && mode != TM_MODE_DUAL;
    return (tm_convert_options){.colors = mode == TM_MODE_EHB ? 4 : 8,
                                .dither = (tm_dither)tm_random_below(random, TM_DITHERS),
                                .display = {mode, aga, .laced = round % 2},
                                .slice_changes = is_sliced ? 1 + tm_random_below(random, 3) : 0};
}

static void assert_same_screen(const tm_bitmap *a, const tm_bitmap *b)
{
    tm_picture shown[2];
    assert_ok(tm_bitmap_render(a, &shown[0], &error) && tm_bitmap_render(b, &shown[1], &error),
              &error);
    assert_int_equal(a->display.mode, b->display.mode);
    assert_memory_equal(a->indices, b->indices, tm_bitmap_area(a));
    assert_memory_equal(shown[0].pixels, shown[1].pixels, tm_bitmap_area(a) * sizeof(tm_rgba));
    tm_picture_free(&shown[0]);
    tm_picture_free(&shown[1]);
}

// A damaged file may be refused or read, but the sanitizers must find nothing.
static void read_damaged(tm_random *random, tm_buffer *file)
{
    for (int i = 0; i < 20; i++) {
        // The upper bytes of the size would only make it slow.
        const size_t at = 24 + tm_random_below(random, (uint32_t)file->size - 24);
        const uint8_t before = file->data[at];
        file->data[at] = (uint8_t)tm_random_next(random);
        tm_picture picture;
        if (tm_picture_read(tm_buffer_bytes(file), &picture, &error))
            tm_picture_free(&picture);
        file->data[at] = before;
    }
}

TEST(every_mode_keeps_its_rules_and_survives_ilbm)
{
    tm_random random = {1};
    for (unsigned round = 0; round < 40; round++) {
        tm_picture picture = noise(&random, 9 + tm_random_below(&random, 12), 6, round >= 20),
                   again;
        tm_convert_options options = random_options(&random, round);
        tm_palette_rules rules = {.use = {[1] = TM_ENTRY_LOCKED, TM_ENTRY_RESERVED},
                                  .colors = {[1] = tm_rgb12_color(0x4a7), tm_rgb12_color(0x888)}};
        options.rules = &rules;
        tm_conversion result;
        assert_ok(tm_convert(&picture, options, &result, &error), &error);
        const tm_bitmap *bitmap = &result.bitmap;
        const tm_mode mode = bitmap->display.mode;
        for (size_t i = 0; i < tm_bitmap_area(bitmap); i++) {
            const tm_palette *palette = tm_bitmap_row_palette(bitmap, i / bitmap->width);
            assert_int_equal(tm_rgb12_word(palette->colors[1]), 0x4a7);
            assert_int_not_equal(bitmap->indices[i], mode == TM_MODE_DUAL ? tm_dual_value(2, 0)
                                                     : tm_is_ham(mode)
                                                         ? tm_ham_value(mode, TM_HAM_REGISTER, 2)
                                                         : 2);
            if (round >= 20)
                assert_int_equal(bitmap->indices[i] == 0, tm_is_transparent(picture.pixels[i]));
        }
        if (options.slice_changes)
            assert_ok(bitmap->slices && tm_slices_check(bitmap, options.slice_changes, &error),
                      &error);

        tm_buffer file = {0};
        assert_ok(tm_ilbm_write(&file, bitmap, &error) &&
                      tm_picture_read(tm_buffer_bytes(&file), &again, &error),
                  &error);
        // Only with slices does a file say that half-bright colours are AGA's.
        if (!bitmap->slices)
            again.native->display.aga = bitmap->display.aga;
        assert_same_screen(bitmap, again.native);
        read_damaged(&random, &file);
        tm_buffer_free(&file);
        tm_picture_free(&again);
        tm_picture_free(&picture);
        tm_bitmap_free(&result.bitmap);
    }
}

static long least_ham6_error(const tm_picture *row, const tm_palette *registers, size_t x,
                             tm_rgba left)
{
    long least = x < row->width ? INT32_MAX : 0;
    for (unsigned value = 0; x < row->width && value < (x ? 64 : registers->count); value++) {
        if (value >= registers->count && value < 16)
            continue;
        const tm_rgba a = tm_ham_next(TM_MODE_HAM6, registers, left, value), b = row->pixels[x];
        const long cost =
            (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
        if (cost < least) {
            const long whole = cost + least_ham6_error(row, registers, x + 1, a);
            least = TM_MIN(least, whole);
        }
    }
    return least;
}

TEST(ham6_palette_is_judged_by_the_best_of_all_encodings)
{
    tm_random random = {2};
    for (int round = 0; round < 20; round++) {
        // Middle tones are near enough to any pixel for no error to be cut.
        tm_picture row = noise(&random, 4, 1, false);
        tm_palette registers = {.count = 3};
        for (unsigned i = 0; i < registers.count; i++)
            registers.colors[i] = tm_rgb12_color(0x444 + (tm_random_next(&random) & 0x777));
        tm_slots slots = tm_slots_from(&registers);
        tm_ham6_improve(&row, TM_METRIC_RGB, 0, 0, &slots);
        // The search counts in fours, and rounds each of the twelve samples.
        const long least = least_ham6_error(&row, &registers, 0, (tm_rgba){0});
        assert_in_range(4 * slots.cost + 24, least, least + 48);
        tm_picture_free(&row);
    }
}

static void index_by_red(tm_bitmap *sheet, const tm_picture *picture)
{
    for (size_t i = 0; i < tm_bitmap_area(sheet); i++)
        sheet->indices[i] =
            (uint8_t)(sheet->mask[i] ? picture->pixels[i].r >> (8 - sheet->planes) : 0);
}

TEST(banks_draw_the_sheet_again)
{
    tm_random random = {3};
    for (unsigned round = 0; round < 60; round++) {
        const tm_cutting cutting = {1 + tm_random_below(&random, 70),
                                    1 + tm_random_below(&random, 4),
                                    .trim = round % 3 == 0 ? TM_TRIM_ALL : TM_TRIM_NOTHING};
        tm_picture picture = noise(&random, 3 * cutting.width, 2 * cutting.height, true);
        tm_bitmap sheet, drawn;
        const unsigned planes = round % 2 ? 4 : 2;
        assert_ok(tm_bitmap_create(&sheet, picture.width, picture.height, planes, &error) &&
                      tm_bitmap_copy(&sheet, &drawn, &error) &&
                      tm_bitmap_add_mask(&sheet, &picture, &error),
                  &error);
        index_by_red(&sheet, &picture);
        tm_buffer frames = {0}, map = {0};
        assert_ok(tm_frames_cut(&frames, &picture, 0, cutting, &error), &error);
        const tm_frame_set set = {&sheet, (tm_frame *)frames.data, frames.size / sizeof(tm_frame)};
        assert_int_equal(set.count, 6);

        const uint32_t bits = tm_random_next(&random);
        const tm_bob_style bobs = {bits & 1, 8U << (bits >> 1 & 3), bits & 8,
                                   (tm_mask_form)(bits / 32 % 3), .masks_apart = bits & 16};
        const tm_sprite_style sprites = {16U << bits / 2 % 3, planes == 4, .bare = bits & 1};
        tm_frame_bank bank = {0};
        assert_ok(round % 3 == 0   ? tm_bobs_write(&bank, set, bobs, &error)
                  : round % 3 == 1 ? tm_tiles_write(&bank, &map, set, bobs, &error)
                                   : tm_sprites_write(&bank, set, sprites, &error),
                  &error);
        for (size_t i = 0; i < set.count; i++)
            if (round % 3 == 2)
                tm_sprite_draw(&bank, i, sprites, tm_sprite_shape_of(set, sprites),
                               set.frames[i].area, &drawn);
            else
                assert_ok(tm_bob_draw(&bank, map.data ? tm_load16(map.data + 2 * i) : i, bobs,
                                      set.frames[i].cell, &drawn, &error),
                          &error);
        assert_memory_equal(drawn.indices, sheet.indices, tm_bitmap_area(&sheet));
        tm_frame_bank_free(&bank);
        tm_buffer_free(&frames);
        tm_buffer_free(&map);
        tm_bitmap_free(&sheet);
        tm_bitmap_free(&drawn);
        tm_picture_free(&picture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_keeps_its_rules_and_survives_ilbm),
        cmocka_unit_test(ham6_palette_is_judged_by_the_best_of_all_encodings),
        cmocka_unit_test(banks_draw_the_sheet_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
