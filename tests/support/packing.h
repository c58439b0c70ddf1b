// Inputs for testing packers and decoders.
#ifndef PACKING_H
#define PACKING_H

#include "pack/pack.h"
#include "support/test.h"

// tm_pack, which must succeed.
tm_buffer packing_pack(tm_pack_method method, tm_pack_effort effort, tm_bytes input);

// Noise, text-like bytes, fills and copies from near and far, in proportions that the seed picks.
tm_buffer packing_sample(uint64_t seed, size_t size);

// `size` bytes, up to 65537, in which no two neighbours occur twice.
tm_buffer packing_without_pairs(size_t size);

// zlib's bare DEFLATE stream, with a new block every `block_size` bytes and a level and strategy
// for each that the seed picks. It has stored, fixed, dynamic and empty blocks.
tm_buffer packing_by_zlib(uint64_t seed, tm_bytes input, size_t block_size);

typedef struct {
    size_t row_bytes, rows, planes;
    bool is_interleaved;
} packing_shape;

// Appends the bitplanes of a noisy picture of soft hills, with its colours in no order.
void packing_put_picture(uint64_t seed, packing_shape shape, tm_buffer *data);

// Appends a fading chord of 8-bit samples.
void packing_put_sound(uint64_t seed, size_t size, tm_buffer *data);

#endif
