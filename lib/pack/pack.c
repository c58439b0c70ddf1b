#include "pack/pack.h"

#include "pack/deflate.h"
#include "pack/ordered.h"
#include "pack/zx0.h"

bool tm_pack(tm_pack_method method, tm_pack_effort effort, tm_bytes input, tm_buffer *packed,
             tm_error *error)
{
    if (input.size > TM_PACK_LIMIT)
        return TM_FAIL(error, "is larger than the %zu bytes that can be packed; split it",
                       TM_PACK_LIMIT);
    if (method == TM_PACK_ZX0)
        return tm_zx0_pack(effort, input, packed, error);
    if (method == TM_PACK_DEFLATE)
        return tm_deflate_pack(effort, input, packed, error);
    if (method != TM_PACK_STORED)
        return tm_ordered_pack(method, effort, input, packed, error);
    tm_put_bytes(packed, input);
    return tm_buffer_check(packed, error);
}

static bool copy_all(tm_unpacker *unpacker)
{
    return tm_unpacker_literals(unpacker, unpacker->input.bytes.size);
}

bool tm_unpack(tm_pack_method method, tm_bytes packed, size_t limit, tm_buffer *output,
               tm_unpack_facts *facts, tm_error *error)
{
    static tm_decoder *const decoders[] = {copy_all, tm_zx0_unpack, tm_deflate_unpack,
                                           tm_ordered_unpack, tm_ordered_unpack};
    return tm_unpacker_run(decoders[method], packed, limit, output, facts, error);
}
