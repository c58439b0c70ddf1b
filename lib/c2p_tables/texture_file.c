// The file holds each texel once, as a byte where 256 will do. Memory holds words, with the
// repeats that scrolling needs, and for pairs three times over.
#include "c2p_tables/texture.h"

#include "image/rgb12.h"

#include <string.h>

enum { BYTE_VALUES = 256 };

// Gives each value in use a number, and returns how many there are.
static unsigned number_values(const tm_uv_texture *texture, uint16_t *numbers, uint16_t *values)
{
    bool used[TM_RGB12_COLORS] = {0};
    for (size_t i = 0; i < tm_uv_texture_values(texture); i++)
        used[texture->values[i]] = true;
    unsigned count = 0;
    for (unsigned value = 0; value < TM_RGB12_COLORS; value++) {
        numbers[value] = (uint16_t)count;
        if (used[value])
            values[count++] = (uint16_t)value;
    }
    return count;
}

bool tm_uv_texture_write(tm_buffer *out, const tm_uv_texture *texture, const tm_uv_table *table,
                         tm_error *error)
{
    const tm_uv_mode *mode = table->shape.mode;
    uint16_t numbers[TM_RGB12_COLORS], values[TM_RGB12_COLORS];
    unsigned count = number_values(texture, numbers, values);
    if (count > BYTE_VALUES)
        count = 0;
    tm_put16(out, mode->code == TM_CODE_PAIRS ? tm_texel_left_mask(mode->texel)
                                              : tm_uv_left_shift(table));
    tm_put16(out, table->strip_count);
    tm_put16(out, count);
    for (unsigned i = 0; i < count; i++)
        tm_put16(out, tm_texel(mode->texel, values[i]));

    const uint16_t *row = texture->values;
    for (const tm_uv_strip *strip = table->strips; strip < table->strips + table->strip_count;
         strip++) {
        const uint32_t words = strip->width * table->layers;
        tm_put16(out, words);
        tm_put16(out, strip->pitch * table->layers - words);
        tm_put16(out, strip->rows);
        tm_put16(out, strip->spare_rows);
        for (uint32_t y = 0; y < strip->rows; y++, row += texture->width * table->layers)
            for (uint32_t x = 0; x < words; x++)
                (count ? tm_put8 : tm_put16)(out, count ? numbers[row[x]]
                                                        : tm_texel(mode->texel, row[x]));
        tm_buffer_align(out, 2);
    }
    return tm_buffer_check(out, error);
}

// Appends words from `distance` bytes back, which may be ones that it has just appended.
static void repeat(tm_buffer *out, size_t distance, size_t words, unsigned mask)
{
    for (size_t i = 0; i < words && !out->out_of_memory; i++)
        tm_put16(out, tm_load16(out->data + out->size - distance) & mask);
}

static void shift_left_bits(tm_buffer *out, size_t start, size_t distance)
{
    for (size_t i = 0; i < distance; i++)
        tm_put8(out, 0);
    for (size_t i = out->size; i-- > start + distance && !out->out_of_memory;)
        out->data[i] ^= (uint8_t)((out->data[i] ^ out->data[i - distance]) & TM_UV_LEFT_BITS);
}

bool tm_uv_texture_expand(tm_buffer *out, tm_bytes file, tm_error *error)
{
    tm_reader reader = {.bytes = file};
    const size_t start = out->size;
    const unsigned mask_or_shift = tm_read16(&reader), strips = tm_read16(&reader);
    const tm_bytes lookup = tm_read_bytes(&reader, tm_read16(&reader) * 2U);
    for (unsigned strip = 0; strip < strips; strip++) {
        const size_t words = tm_read16(&reader), spare_words = tm_read16(&reader);
        const size_t rows = tm_read16(&reader), spare_rows = tm_read16(&reader);
        for (size_t y = 0; y < rows; y++) {
            for (size_t x = 0; x < words; x++)
                tm_put16(out, lookup.size ? tm_load16(lookup.data + tm_read8(&reader) * 2)
                                          : tm_read16(&reader));
            repeat(out, words * 2, spare_words, 0xffff);
        }
        repeat(out, (words + spare_words) * rows * 2, (words + spare_words) * spare_rows, 0xffff);
        tm_read_bytes(&reader, reader.position % 2);
    }
    const size_t size = out->size - start;
    if (mask_or_shift > INT16_MAX) {
        repeat(out, size, size / 2, mask_or_shift);
        repeat(out, 2 * size, size / 2, ~mask_or_shift);
    } else {
        shift_left_bits(out, start, mask_or_shift);
    }
    return tm_buffer_check(out, error);
}
