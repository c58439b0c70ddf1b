// What adf-build leaves for later: a program with its table, which amiga-run reads, and the cache.
#include "disk/pack_cache.h"
#include "emulator/subject.h"
#include "exe/prg_file.h"
#include "fuzz/fuzz.h"

#include <stdio.h>

static void try_cache(tm_bytes file, tm_error *error)
{
    char version[16] = "";
    char start[64] = "";
    for (size_t i = 0; i < TM_MIN(file.size, sizeof start - 1); i++)
        start[i] = (char)file.data[i];
    if (sscanf(start, "%*s %*s %*s %15s", version) != 1)
        return;
    tm_pack_cache cache = {.effort = TM_PACK_QUICK};
    tm_pack_cache_read(&cache, file, version);
    // These are the contents of the seed's data file.
    static const uint8_t zeros[64];
    for (tm_pack_method method = TM_PACK_ZX0; method <= TM_PACK_DEFLATE; method++)
        tm_pack_cache_ask(&cache, method, (tm_bytes){zeros, sizeof zeros});
    tm_pack_cache_run(&cache, error);
    tm_pack_cache_free(&cache);
}

void fuzz(tm_bytes file, tm_error *error)
{
    tm_subject subject;
    if (tm_subject_read(file, NULL, &subject, error)) {
        tm_subject_take_map(&subject, file);
        if (subject.table)
            tm_subject_end(&subject);
        tm_subject_free(&subject);
    }
    if (tm_is_prg_file(file)) {
        tm_buffer padded = {0};
        tm_prg_file_pad(file, 256, &padded, error);
        tm_buffer_free(&padded);
    }
    if (tm_is_pack_cache(file))
        try_cache(file, error);
}
