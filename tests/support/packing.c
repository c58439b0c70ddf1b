#include "support/packing.h"

#include "base/random.h"

#define ZLIB_CONST
#include <math.h>
#include <zlib.h>

tm_buffer packing_pack(tm_pack_method method, tm_pack_effort effort, tm_bytes input)
{
    tm_buffer packed = {0};
    tm_error error;
    assert_ok(tm_pack(method, effort, input, &packed, &error), &error);
    return packed;
}

// From 1 to 2 to the power of `most_bits`, with every order of magnitude as likely.
static uint32_t any_scale(tm_random *random, uint32_t most_bits)
{
    return 1 + tm_random_below(random, 1U << tm_random_below(random, most_bits + 1));
}

tm_buffer packing_sample(uint64_t seed, size_t size)
{
    tm_random random = {seed};
    const uint32_t length_bits = 2 + tm_random_below(&random, 9);
    const uint32_t skew = tm_random_below(&random, 3);
    tm_buffer sample = {0};
    size_t offset = 1;
    while (sample.size < size) {
        const uint32_t kind = sample.size ? tm_random_below(&random, 4) : 0;
        const size_t wanted = any_scale(&random, length_bits);
        const size_t length = TM_MIN(wanted, size - sample.size);
        if (kind == 3)
            offset = 1 + (any_scale(&random, 16) - 1) % sample.size;
        for (size_t i = 0; i < length; i++) {
            uint32_t bound = 256;
            for (uint32_t turn = 0; turn < 2 * skew; turn++)
                bound = 1 + tm_random_below(&random, bound);
            tm_put8(&sample,
                    kind < 2 ? tm_random_below(&random, bound) : sample.data[sample.size - offset]);
        }
    }
    return sample;
}

tm_buffer packing_without_pairs(size_t size)
{
    tm_buffer sequence = {0};
    for (uint32_t first = 0; first < 256; first++) {
        tm_put8(&sequence, first);
        for (uint32_t second = first + 1; second < 256; second++)
            tm_put16(&sequence, first << 8 | second);
    }
    tm_put8(&sequence, 0);
    sequence.size = size;
    return sequence;
}

tm_buffer packing_by_zlib(uint64_t seed, tm_bytes input, size_t block_size)
{
    static const int strategies[] = {Z_DEFAULT_STRATEGY, Z_FIXED, Z_HUFFMAN_ONLY, Z_RLE};
    static const int flushes[] = {Z_BLOCK, Z_BLOCK, Z_PARTIAL_FLUSH, Z_SYNC_FLUSH};
    tm_random random = {seed};
    tm_buffer packed = {0};
    const size_t room = 2 * input.size + 32 * (input.size / block_size + 1);
    z_stream stream = {
        .next_in = input.data, .next_out = tm_buffer_grow(&packed, room), .avail_out = (uInt)room};
    assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 9, Z_DEFAULT_STRATEGY), Z_OK);
    for (int status = Z_OK; status != Z_STREAM_END;) {
        const int level = tm_random_below(&random, 4) ? 9 : 0;
        deflateParams(&stream, level, strategies[tm_random_below(&random, TM_COUNT(strategies))]);
        const size_t left = input.size - stream.total_in;
        const int flush = flushes[tm_random_below(&random, TM_COUNT(flushes))];
        stream.avail_in = (uInt)TM_MIN(left, block_size);
        status = deflate(&stream, left > block_size ? flush : Z_FINISH);
        assert_in_range(status, Z_OK, Z_STREAM_END);
    }
    packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

void packing_put_picture(uint64_t seed, packing_shape shape, tm_buffer *data)
{
    tm_random random = {seed};
    const size_t plane_bytes = shape.row_bytes * shape.rows, colors = (size_t)1 << shape.planes;
    const size_t row_step = shape.row_bytes * (shape.is_interleaved ? shape.planes : 1);
    const size_t plane_step = shape.is_interleaved ? shape.row_bytes : plane_bytes;
    uint8_t *bytes = tm_buffer_grow(data, plane_bytes * shape.planes), numbers[256] = {0};
    assert_non_null(bytes);
    for (size_t i = 0; i < colors; i++) {
        const size_t other = tm_random_below(&random, (uint32_t)i + 1);
        numbers[i] = numbers[other];
        numbers[other] = (uint8_t)i;
    }
    const double wave = 17.0 + tm_random_below(&random, 20), levels = (double)TM_MIN(colors, 40);
    for (size_t y = 0; y < shape.rows; y++)
        for (size_t x = 0; x < 8 * shape.row_bytes; x++) {
            const double u = (double)x / wave, v = (double)y / wave;
            const double height = 2 + sin(u + sin(v * 0.7)) + sin(v + u * u / 50);
            const size_t level =
                (size_t)(height / 4 * levels + tm_random_below(&random, 100) / 99.0);
            for (size_t plane = 0; plane < shape.planes; plane++)
                bytes[y * row_step + plane * plane_step + x / 8] |=
                    (uint8_t)((numbers[level & (colors - 1)] >> plane & 1) << (7 - x % 8));
        }
}

void packing_put_sound(uint64_t seed, size_t size, tm_buffer *data)
{
    tm_random random = {seed};
    const double pitch = 0.02 + tm_random_below(&random, 1000) / 20000.0;
    for (size_t i = 0; i < size; i++) {
        const double turn = pitch * (double)i, volume = 60 - 30 * (double)i / (double)size;
        tm_put8(data, (uint32_t)lround(256 + volume * (sin(turn) + sin(turn * 1.498))) +
                          tm_random_below(&random, 2));
    }
}
