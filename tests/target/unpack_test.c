// The 68000 decoders, in place, on made-up data.
#include "support/packing.h"
#include "support/unpacking.h"

#include "base/random.h"
#include "pack/ordered.h"

static const tm_pack_method methods[] = {TM_PACK_ZX0, TM_PACK_DEFLATE};

// Frees the input.
static void check(tm_pack_method method, tm_buffer input, uint64_t seed)
{
    tm_buffer packed = packing_pack(method, TM_PACK_QUICK, tm_buffer_bytes(&input));
    unpacking_check(method, tm_buffer_bytes(&packed), tm_buffer_bytes(&input), seed);
    tm_buffer_free(&packed);
    tm_buffer_free(&input);
}

static void put_copy(tm_buffer *data, size_t offset, size_t length)
{
    while (length--)
        tm_put8(data, data->data[data->size - offset]);
}

TEST(samples_unpack_in_the_predicted_time)
{
    for (uint64_t seed = 0; seed < (test_is_full() ? 1000 : 100); seed++) {
        const size_t size = 1 + (seed * 7919) % (2U << seed % 15);
        check(methods[seed % 2], packing_sample(seed, size), seed);
    }
}

TEST(every_block_type_unpacks)
{
    for (uint64_t seed = 0; seed < (test_is_full() ? 400 : 40); seed++) {
        tm_buffer input = packing_sample(seed, seed * seed * 17 % 30000);
        const tm_bytes bytes = tm_buffer_bytes(&input);
        tm_buffer packed = packing_by_zlib(seed, bytes, 1 + input.size / (1 + seed % 7));
        unpacking_check(TM_PACK_DEFLATE, tm_buffer_bytes(&packed), bytes, seed);
        tm_buffer_free(&packed);
        tm_buffer_free(&input);
    }
}

TEST(every_short_length_and_offset_copies)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        tm_random random = {seed};
        tm_buffer input = packing_without_pairs(8);
        for (size_t length = 1; length < 300; length++) {
            for (size_t i = 0; i < 4 + length % 37; i++)
                tm_put8(&input, tm_random_next(&random));
            put_copy(&input, 1 + seed / 2, length);
        }
        check(methods[seed % 2], input, seed);
    }
}

TEST(the_longest_zx0_runs_unpack)
{
    static const size_t offsets[] = {1, 3, 32639, 32640};
    for (size_t i = 0; i < TM_COUNT(offsets); i++) {
        tm_buffer input = packing_without_pairs(65535);
        put_copy(&input, offsets[i], 2 * 65535 + i);
        check(TM_PACK_ZX0, input, i);
    }
}

// Copies that halve in frequency from one size to the next get codes too long for the tables.
TEST(the_longest_deflate_codes_and_distances_unpack)
{
    tm_random random = {1};
    tm_buffer input = packing_without_pairs(32768);
    put_copy(&input, 32768, 300);
    for (size_t i = 0; i < 40000; i++) {
        const int rarity = __builtin_ctz(tm_random_next(&random) | 1U << 14);
        tm_put8(&input, tm_random_next(&random) >> (rarity ? 29 : 24));
        if (i % 4 == 0)
            put_copy(&input, (size_t)2 << rarity, 5 + (size_t)(rarity * rarity));
    }
    tm_buffer packed = packing_pack(TM_PACK_DEFLATE, TM_PACK_BEST, tm_buffer_bytes(&input));
    unpacking_check(TM_PACK_DEFLATE, tm_buffer_bytes(&packed), tm_buffer_bytes(&input), 0);
    tm_buffer_free(&packed);
    tm_buffer_free(&input);
}

// A tail that does not pack puts the closest approach in mid-stream.
TEST(one_byte_less_than_the_lead_fails)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        tm_random random = {seed};
        tm_buffer input = packing_sample(seed, 1000);
        put_copy(&input, 77, 9000);
        for (size_t i = 0; i < 2000 * (1 + seed); i++)
            tm_put8(&input, tm_random_next(&random));
        const tm_bytes bytes = tm_buffer_bytes(&input);
        tm_buffer packed = packing_pack(methods[seed % 2], TM_PACK_NORMAL, bytes);
        unpacking_check(methods[seed % 2], tm_buffer_bytes(&packed), bytes, seed);
        assert_false(
            unpacking_survives_less_lead(methods[seed % 2], tm_buffer_bytes(&packed), bytes));
        tm_buffer_free(&packed);
        tm_buffer_free(&input);
    }
}

// Any nesting of a bitmap's three loops, with any number of planes.
static tm_section random_section(tm_random *random, uint32_t offset)
{
    const int order = ORDER_PLAIN + (int)tm_random_below(random, ORDER_PIXELS);
    const uint32_t width = 2 + 2 * tm_random_below(random, 10),
                   rows = 1 + tm_random_below(random, 20), planes = 1 + tm_random_below(random, 8);
    const bool is_interleaved = tm_random_below(random, 2);
    tm_section section = {order, offset, width * rows * planes, {{0}}};
    const uint32_t unit = tm_section_unit(&section);
    const tm_walk_loop loops[] = {{width / unit, unit},
                                  {rows, is_interleaved ? width * planes : width},
                                  {planes, is_interleaved ? width : width * rows}};
    const uint32_t inner = order == ORDER_PIXELS ? 2 : tm_random_below(random, 3);
    const uint32_t turn = 1 + tm_random_below(random, 2);
    for (uint32_t i = 0; i < TM_WALK_LOOPS; i++)
        section.walk[TM_WALK_INNER - i] = loops[(inner + i * turn) % 3];
    return section;
}

TEST(every_order_unpacks_in_the_predicted_time)
{
    for (uint64_t seed = 0; seed < (test_is_full() ? 1000 : 100); seed++) {
        tm_random random = {seed};
        tm_section sections[5];
        const size_t count = 1 + seed % TM_COUNT(sections);
        uint32_t size = 0;
        for (size_t i = 0; i < count; size += sections[i++].size)
            sections[i] = random_section(&random, size);
        const tm_pack_method method = seed % 2 ? TM_PACK_ORDERED : TM_PACK_ORDERED_ZX0;
        tm_buffer input = packing_sample(seed, size), packed = {0};
        tm_error error;
        assert_ok(tm_ordered_write(method, TM_PACK_QUICK, tm_buffer_bytes(&input), sections, count,
                                   &packed, &error),
                  &error);
        unpacking_check(method, tm_buffer_bytes(&packed), tm_buffer_bytes(&input), seed);
        tm_buffer_free(&packed);
        tm_buffer_free(&input);
    }
}

// Strips of planes that follow each other write far ahead of the stream.
TEST(a_large_picture_unpacks_in_strips_beside_sound)
{
    for (tm_pack_method method = TM_PACK_ORDERED_ZX0; method <= TM_PACK_ORDERED; method++) {
        tm_buffer input = packing_sample(method, 3000);
        packing_put_picture(method, (packing_shape){80, 420, 3, false}, &input);
        packing_put_sound(method, 70001, &input);
        check(method, input, method);
    }
}

TEST(the_zx0_decoder_leaves_room_in_a_bootblock)
{
    tm_buffer code = test_read_file("%s/unzx0.bin", TM_M68K_DIR);
    assert_in_range(code.size, 1, 399);
    tm_buffer_free(&code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_unpack_in_the_predicted_time),
        cmocka_unit_test(every_block_type_unpacks),
        cmocka_unit_test(every_short_length_and_offset_copies),
        cmocka_unit_test(the_longest_zx0_runs_unpack),
        cmocka_unit_test(the_longest_deflate_codes_and_distances_unpack),
        cmocka_unit_test(one_byte_less_than_the_lead_fails),
        cmocka_unit_test(every_order_unpacks_in_the_predicted_time),
        cmocka_unit_test(a_large_picture_unpacks_in_strips_beside_sound),
        cmocka_unit_test(the_zx0_decoder_leaves_room_in_a_bootblock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
