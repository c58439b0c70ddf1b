// Streams of sections, each with its own order and packer; see docs/formats/ordered.md.
#ifndef TM_PACK_ORDERED_H
#define TM_PACK_ORDERED_H

#include "pack/section.h"
#include "pack/unpacker.h"

// `method` is one of the two ordered ones. The sections must cover the input.
bool tm_ordered_write(tm_pack_method method, tm_pack_effort effort, tm_bytes input,
                      const tm_section *sections, size_t count, tm_buffer *packed, tm_error *error);

// The same with the sections that tm_find_orders gives.
bool tm_ordered_pack(tm_pack_method method, tm_pack_effort effort, tm_bytes input,
                     tm_buffer *packed, tm_error *error);
bool tm_ordered_unpack(tm_unpacker *unpacker);

#endif
