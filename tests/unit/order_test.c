// The search for byte orders, on made-up pictures and sounds among other data.
#include "support/packing.h"

#include "base/random.h"
#include "pack/disk_size.h"
#include "pack/ordered.h"

static size_t round_trip(tm_pack_method method, tm_pack_effort effort, tm_bytes input,
                         tm_unpack_facts *facts)
{
    tm_buffer packed = packing_pack(method, effort, input), output = {0};
    tm_error error;
    assert_ok(tm_unpack(method, tm_buffer_bytes(&packed), input.size, &output, facts, &error),
              &error);
    assert_bytes_equal(tm_buffer_bytes(&output), input);
    const size_t size = packed.size;
    tm_buffer_free(&packed);
    tm_buffer_free(&output);
    return size;
}

static size_t packed_size(tm_pack_method method, const tm_buffer *input)
{
    tm_unpack_facts facts;
    return round_trip(method, TM_PACK_NORMAL, tm_buffer_bytes(input), &facts);
}

static void put_other_data(uint64_t seed, size_t size, tm_buffer *data)
{
    tm_buffer other = packing_sample(seed, size);
    tm_put_bytes(data, tm_buffer_bytes(&other));
    tm_buffer_free(&other);
}

// What the picture takes as rows of pixels, for one who knows where it is.
static size_t size_when_told(const tm_buffer *data, uint32_t offset, packing_shape shape)
{
    const uint32_t width = (uint32_t)shape.row_bytes, rows = (uint32_t)shape.rows,
                   planes = (uint32_t)shape.planes, end = offset + width * rows * planes;
    const tm_section sections[] = {
        {.order = ORDER_PLAIN, .size = offset},
        {ORDER_PIXELS,
         offset,
         end - offset,
         {{rows, shape.is_interleaved ? width * planes : width},
          {width / 2, 2},
          {planes, shape.is_interleaved ? width : width * rows}}},
        {.order = ORDER_PLAIN, .offset = end, .size = (uint32_t)data->size - end}};
    tm_buffer packed = {0};
    tm_error error;
    assert_ok(tm_ordered_write(TM_PACK_ORDERED, TM_PACK_NORMAL, tm_buffer_bytes(data), sections,
                               TM_COUNT(sections), &packed, &error),
              &error);
    const size_t size = packed.size;
    tm_buffer_free(&packed);
    return size;
}

// The search is a guess, and may pass over a small picture that has little to gain.
TEST(a_picture_of_any_shape_is_found_among_other_data)
{
    const uint64_t pictures = test_is_full() ? 140 : 14;
    uint64_t missed = 0;
    for (uint64_t seed = 0; seed < pictures; seed++) {
        tm_random random = {seed};
        const packing_shape shape = {16 + 2 * tm_random_below(&random, 25),
                                     60 + tm_random_below(&random, 100), 2 + seed % 7, seed % 2};
        const uint32_t offset = 2 + 2 * tm_random_below(&random, 3000);
        tm_buffer data = {0};
        put_other_data(seed, offset, &data);
        packing_put_picture(seed, shape, &data);
        put_other_data(seed + 1, 1 + tm_random_below(&random, 6000), &data);
        const size_t told = size_when_told(&data, offset, shape),
                     found = packed_size(TM_PACK_ORDERED, &data);
        missed += found > told + told / 25;
        if (found > told + told / 10)
            fail_msg("seed %d: %zu bytes, and %zu when told", (int)seed, found, told);
        tm_unpack_facts facts;
        if (seed % 14 == 1)
            assert_true(round_trip(TM_PACK_ORDERED, TM_PACK_BEST, tm_buffer_bytes(&data), &facts) <=
                        found);
        tm_buffer_free(&data);
    }
    assert_in_range(missed, 0, pictures / 14);
}

TEST(a_pixel_has_its_colour_number_in_a_byte_or_half_of_one)
{
    static const uint8_t planes[] = {0x80, 0x01, 0x40, 0x01, 0, 0, 0x20, 0, 0x10, 0x01};
    tm_section section = {ORDER_PIXELS, 0, sizeof planes, {{1, 0}, {1, 0}, {5, 2}}};
    uint8_t ordered[16];
    tm_section_order(&section, planes, ordered);
    assert_memory_equal(ordered, ((uint8_t[16]){1, 2, 8, 16, [15] = 19}), 16);
    section.walk[TM_WALK_INNER].count = 4;
    tm_section_order(&section, planes, ordered);
    assert_memory_equal(ordered, ((uint8_t[8]){0x12, 0x80, [7] = 3}), 8);
}

TEST(sound_shrinks_by_deltas)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        tm_buffer data = packing_sample(seed, 1001 * seed + 1);
        packing_put_sound(seed, 20000, &data);
        assert_true(packed_size(TM_PACK_ORDERED, &data) <
                    packed_size(TM_PACK_DEFLATE, &data) * 3 / 4);
        tm_buffer_free(&data);
    }
}

TEST(any_data_comes_back_and_costs_little_more_than_a_bare_stream)
{
    for (uint64_t seed = 0; seed < (test_is_full() ? 600 : 60); seed++) {
        tm_buffer data = packing_sample(seed, (seed * 7919) % (2U << seed % 15));
        tm_unpack_facts facts;
        round_trip(TM_PACK_ORDERED_ZX0, (tm_pack_effort)(seed % 3), tm_buffer_bytes(&data), &facts);
        const size_t bare = packed_size(TM_PACK_DEFLATE, &data);
        assert_in_range(packed_size(TM_PACK_ORDERED, &data), 1, bare + bare / 50 + 22);
        tm_buffer_free(&data);
    }
}

TEST(the_disk_size_is_that_of_the_best_stream)
{
    tm_buffer picture = {0}, noise = packing_without_pairs(302);
    packing_put_picture(1, (packing_shape){40, 100, 5, false}, &picture);
    size_t size;
    tm_error error;
    assert_ok(tm_disk_size(tm_buffer_bytes(&picture), &size, &error), &error);
    assert_int_equal(size, TM_ROUND_UP(packed_size(TM_PACK_ORDERED, &picture), 4));
    assert_true(size < packed_size(TM_PACK_DEFLATE, &picture) * 9 / 10);
    assert_ok(tm_disk_size((tm_bytes){noise.data, 6}, &size, &error), &error);
    assert_int_equal(size, 8);
    tm_buffer_free(&picture);
    tm_buffer_free(&noise);
}

TEST(sections_must_cover_each_byte_once)
{
    static const uint8_t data[64];
    static const struct {
        uint32_t second_offset, second_size;
        const char *words;
    } cases[] = {{30, 32, "does not fit its place"}, {32, 30, "leaves out 2 of its bytes"}};
    for (size_t i = 0; i < TM_COUNT(cases); i++) {
        const tm_section sections[] = {
            {ORDER_BYTES, 0, 32, {{4, 1}, {1, 0}, {8, 4}}},
            {ORDER_DELTAS, cases[i].second_offset, cases[i].second_size, {{0}}}};
        tm_buffer packed = {0}, output = {0};
        tm_unpack_facts facts;
        tm_error error;
        assert_ok(tm_ordered_write(TM_PACK_ORDERED, TM_PACK_QUICK, (tm_bytes){data, sizeof data},
                                   sections, 2, &packed, &error),
                  &error);
        assert_refused(
            tm_unpack(TM_PACK_ORDERED, tm_buffer_bytes(&packed), 64, &output, &facts, &error),
            &error, cases[i].words);
        assert_int_equal(output.size, 0);
        tm_buffer_free(&packed);
        tm_buffer_free(&output);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_of_any_shape_is_found_among_other_data),
        cmocka_unit_test(a_pixel_has_its_colour_number_in_a_byte_or_half_of_one),
        cmocka_unit_test(sound_shrinks_by_deltas),
        cmocka_unit_test(any_data_comes_back_and_costs_little_more_than_a_bare_stream),
        cmocka_unit_test(the_disk_size_is_that_of_the_best_stream),
        cmocka_unit_test(sections_must_cover_each_byte_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
