#include "mp2/frame.h"

#include "mp2/allocation.h"

enum { HEADER_BYTES = 4, CHECKSUM_BYTES = 2, GRANULES = 12, SCALE_FACTOR_BITS = 6 };

typedef struct {
    tm_bytes bytes;
    size_t position;
    uint16_t checksum; // of all that has been read
} bit_reader;

// Zeros follow the end.
static unsigned read_bits(bit_reader *reader, unsigned count)
{
    enum { POLYNOMIAL = 0x8005 };
    unsigned value = 0;
    for (; count > 0; count--, reader->position++) {
        const size_t at = reader->position / 8;
        const unsigned byte = at < reader->bytes.size ? reader->bytes.data[at] : 0;
        const unsigned bit = byte >> (7 - reader->position % 8) & 1;
        reader->checksum =
            (uint16_t)(reader->checksum << 1 ^ (reader->checksum >> 15 != bit ? POLYNOMIAL : 0));
        value = value << 1 | bit;
    }
    return value;
}

// Returns the bits of the samples. `heard` counts the sides of bands that are not silent.
static size_t read_allocations(bit_reader *reader, const tm_mp2_frame *frame, unsigned *heard)
{
    size_t bits = 0;
    for (unsigned band = 0; band < tm_mp2_table_bands(frame->table); band++) {
        const tm_mp2_row *row = &tm_mp2_rows[tm_mp2_table_row(frame->table, band)];
        const unsigned allocations = band < frame->bound ? 2 : 1;
        for (unsigned i = 0; i < allocations; i++) {
            const unsigned allocation = read_bits(reader, row->bits);
            if (allocation == 0)
                continue;
            const tm_mp2_quantiser quantiser = tm_mp2_quantiser_of(row->quantisers[allocation - 1]);
            bits += (size_t)GRANULES * quantiser.code_bits * (quantiser.is_grouped ? 1 : 3);
            *heard += frame->header.channels / allocations;
        }
    }
    return bits;
}

bool tm_mp2_frame_read(tm_bytes bytes, tm_mp2_frame *frame)
{
    const tm_mpeg_header header = tm_mpeg_header_of(tm_load32(bytes.data));
    *frame = (tm_mp2_frame){.header = header, .table = tm_mp2_table_for(&header)};
    if (header.channels == 2)
        frame->bound = header.joint_band ? header.joint_band : TM_MP2_MOST_BANDS;

    // The checksum covers the header's second half, the allocations, and the counts of factors.
    const size_t start = HEADER_BYTES + (header.has_checksum ? CHECKSUM_BYTES : 0);
    bit_reader reader = {bytes, .position = 16, .checksum = 0xffff};
    read_bits(&reader, 16);
    reader.position = 8 * start;
    unsigned heard = 0;
    size_t bits = read_allocations(&reader, frame, &heard);
    static const size_t factors[4] = {3, 2, 1, 2};
    for (unsigned i = 0; i < heard; i++)
        bits += SCALE_FACTOR_BITS * factors[read_bits(&reader, 2)];

    const size_t end = (reader.position + bits + 7) / 8;
    frame->sound = (tm_bytes){bytes.data + start, end - start};
    return end <= bytes.size &&
           (!header.has_checksum || reader.checksum == tm_load16(bytes.data + HEADER_BYTES));
}
