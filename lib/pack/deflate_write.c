#include "pack/deflate.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <zopfli.h>

enum { QUICK_LEVEL = 6, TOP_LEVEL = 12 };

static bool pack_with_libdeflate(int level, tm_bytes input, tm_buffer *packed)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    if (!compressor)
        return false;
    const size_t room = libdeflate_deflate_compress_bound(compressor, input.size);
    uint8_t *space = tm_buffer_grow(packed, room);
    if (space)
        packed->size -=
            room - libdeflate_deflate_compress(compressor, input.data, input.size, space, room);
    libdeflate_free_compressor(compressor);
    return space != NULL;
}

// Replaces the stream at `start` if Zopfli's is smaller.
static void try_zopfli(tm_bytes input, tm_buffer *packed, size_t start)
{
    ZopfliOptions options;
    ZopfliInitOptions(&options);
    uint8_t *stream = NULL;
    size_t size = 0;
    ZopfliCompress(&options, ZOPFLI_FORMAT_DEFLATE, input.data, input.size, &stream, &size);
    if (size < packed->size - start) {
        packed->size = start;
        tm_put(packed, stream, size);
    }
    free(stream);
}

bool tm_deflate_pack(tm_pack_effort effort, tm_bytes input, tm_buffer *packed, tm_error *error)
{
    const size_t start = packed->size;
    if (!pack_with_libdeflate(effort == TM_PACK_QUICK ? QUICK_LEVEL : TOP_LEVEL, input, packed))
        return TM_FAIL_MEMORY(error);
    if (effort == TM_PACK_BEST)
        try_zopfli(input, packed, start);
    return true;
}
