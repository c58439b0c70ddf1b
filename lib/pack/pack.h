// ZX0 (version 2), DEFLATE and ordered streams, and what it takes to unpack them on a 68000.
#ifndef TM_PACK_PACK_H
#define TM_PACK_PACK_H

#include "base/buffer.h"

// The largest input to a packer.
#define TM_PACK_LIMIT ((size_t)16 * 1024 * 1024)

// The last two write one format, with bitmaps and samples in the order that packs best. The first
// of them keeps to ZX0 and a small workspace, and the second makes the smallest stream.
typedef enum {
    TM_PACK_STORED,
    TM_PACK_ZX0,
    TM_PACK_DEFLATE,
    TM_PACK_ORDERED_ZX0,
    TM_PACK_ORDERED
} tm_pack_method;
enum { TM_PACK_METHODS = TM_PACK_ORDERED + 1 };

typedef enum { TM_PACK_QUICK, TM_PACK_NORMAL, TM_PACK_BEST } tm_pack_effort;

// Appends the stream to `packed`. ZX0 refuses empty input, and input that would need a run of
// more than 65535 literal bytes. Several threads may pack or unpack at once.
bool tm_pack(tm_pack_method method, tm_pack_effort effort, tm_bytes input, tm_buffer *packed,
             tm_error *error);

static inline bool tm_pack_is_ordered(tm_pack_method method)
{
    return method >= TM_PACK_ORDERED_ZX0;
}

// Whether a stream saves enough to be worth unpacking.
static inline bool tm_pack_gains(size_t packed_size, size_t size)
{
    return packed_size + size / 64 < size;
}

// These describe the decoders in target/m68k/kernel. Stored data has no lead and takes no cycles.
typedef struct {
    size_t size; // unpacked
    // To unpack in place, the stream must start at least this far into the output's buffer.
    // From there it never ends before the output does.
    size_t lead;
    uint64_t cycles;   // on a 68000 with no wait states
    size_t workspace;  // for an ordered stream
    bool is_reordered; // any of its bytes
} tm_unpack_facts;

// Checks the whole stream and appends its contents, at most `limit` bytes, to `output`.
bool tm_unpack(tm_pack_method method, tm_bytes packed, size_t limit, tm_buffer *output,
               tm_unpack_facts *facts, tm_error *error);

#endif
