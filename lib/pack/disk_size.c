#include "pack/disk_size.h"

#include "pack/pack.h"

bool tm_disk_size(tm_bytes data, size_t *size, tm_error *error)
{
    static const tm_pack_method methods[] = {TM_PACK_ORDERED, TM_PACK_DEFLATE};
    *size = TM_ROUND_UP(data.size, 4);
    if (data.size == 0 || *size > TM_PACK_LIMIT)
        return true;
    // The disk holds whole longs.
    tm_buffer padded = {0}, stream = {0};
    tm_put_bytes(&padded, data);
    tm_buffer_align(&padded, 4);
    bool ok = tm_buffer_check(&padded, error);
    for (size_t i = 0; ok && i < TM_COUNT(methods); i++) {
        stream.size = 0;
        ok = tm_pack(methods[i], TM_PACK_NORMAL, tm_buffer_bytes(&padded), &stream, error);
        if (ok && tm_pack_gains(stream.size, padded.size))
            *size = TM_MIN(*size, TM_ROUND_UP(stream.size, 4));
    }
    tm_buffer_free(&padded);
    tm_buffer_free(&stream);
    return ok;
}
