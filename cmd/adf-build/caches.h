// The files beside the output in which a build keeps its packed streams and its runs for the next.
#ifndef ADF_BUILD_CACHES_H
#define ADF_BUILD_CACHES_H

#include "disk/pack_cache.h"
#include "proof/trial.h"

typedef struct {
    tm_pack_cache *packed;
    tm_trials *trials;
    const char *packed_path, *runs_path; // NULL where none can be kept
} build_caches;

// Fills both from their files.
build_caches caches_open(const char *output, tm_pack_cache *packed, tm_trials *trials);

// Adds the packed streams from beside another output, which is left as it is.
void caches_borrow(const char *output, tm_pack_cache *packed);

// Adds them to the command's outputs.
void caches_write(const build_caches *caches, bool is_measured);

// A refused layout is usually mended and built again, so long work is not thrown away.
void caches_keep_after_failure(const build_caches *caches);

#endif
