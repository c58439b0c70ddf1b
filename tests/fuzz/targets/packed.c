#include "fuzz/fuzz.h"
#include "pack/pack.h"

#include <stdlib.h>

void fuzz(tm_bytes file, tm_error *error)
{
    for (tm_pack_method method = TM_PACK_ZX0; method <= TM_PACK_ORDERED_ZX0; method++) {
        tm_buffer output = {0};
        tm_unpack_facts facts;
        if (tm_unpack(method, file, 1 << 18, &output, &facts, error) && facts.size != output.size)
            abort();
        tm_buffer_free(&output);
    }
}
