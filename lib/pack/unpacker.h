// What the decoders do with their output: check it, write it, and measure the in-place lead.
#ifndef TM_PACK_UNPACKER_H
#define TM_PACK_UNPACKER_H

#include "pack/pack.h"

// Once `input` has overrun, that is the reported fault, whatever `error` says.
typedef struct {
    tm_reader input;
    tm_buffer *output;
    size_t limit;
    tm_unpack_facts facts;
    tm_error *error;
} tm_unpacker;

typedef bool tm_decoder(tm_unpacker *unpacker);

// tm_unpack, with this decoder.
bool tm_unpacker_run(tm_decoder *decoder, tm_bytes packed, size_t limit, tm_buffer *output,
                     tm_unpack_facts *facts, tm_error *error);

// Room for more output, or NULL after a failure.
uint8_t *tm_unpacker_extend(tm_unpacker *unpacker, size_t length);
bool tm_unpacker_byte(tm_unpacker *unpacker, uint8_t value);
bool tm_unpacker_literals(tm_unpacker *unpacker, size_t length);
bool tm_unpacker_copy(tm_unpacker *unpacker, size_t offset, size_t length);

// The output so far must not have touched the stream from `position` onward.
void tm_unpacker_protect(tm_unpacker *unpacker, size_t position);

#endif
