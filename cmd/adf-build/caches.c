#include "adf-build/caches.h"

#include "adf-build/medium.h"
#include "common/cli.h"

enum { CACHE_LIMIT = 256 << 20, WORTH_KEEPING = 64 << 10 };

static void read_packed(const char *path, tm_pack_cache *packed)
{
    tm_buffer streams = {0};
    tm_error ignored;
    if (path && tm_file_read(path, CACHE_LIMIT, &streams, &ignored))
        tm_pack_cache_read(packed, tm_buffer_bytes(&streams), TRACKMILL_VERSION);
    tm_buffer_free(&streams);
}

void caches_borrow(const char *output, tm_pack_cache *packed)
{
    read_packed(medium_companion(output, ".cache"), packed);
}

build_caches caches_open(const char *output, tm_pack_cache *packed, tm_trials *trials)
{
    const build_caches caches = {packed, trials, medium_beside(output, ".cache", tm_is_pack_cache),
                                 medium_beside(output, ".runs", tm_is_trials_file)};
    tm_buffer runs = {0};
    tm_error ignored;
    read_packed(caches.packed_path, packed);
    if (caches.runs_path && tm_file_read(caches.runs_path, CACHE_LIMIT, &runs, &ignored))
        tm_trials_read(trials, tm_buffer_bytes(&runs), TRACKMILL_VERSION);
    tm_buffer_free(&runs);
    return caches;
}

void caches_write(const build_caches *caches, bool is_measured)
{
    if (caches->packed_path)
        tm_pack_cache_write(caches->packed, TRACKMILL_VERSION, cli_output(caches->packed_path));
    if (caches->runs_path && is_measured)
        tm_trials_write(caches->trials, TRACKMILL_VERSION, cli_output(caches->runs_path));
}

static void keep_file(const char *path, tm_buffer *file, bool is_worth_keeping)
{
    tm_error ignored;
    if (path && is_worth_keeping && !file->out_of_memory)
        tm_files_write(&(tm_file){path, .contents = tm_buffer_bytes(file)}, 1, &ignored);
    tm_buffer_free(file);
}

void caches_keep_after_failure(const build_caches *caches)
{
    tm_buffer streams = {0}, runs = {0};
    tm_pack_cache_write(caches->packed, TRACKMILL_VERSION, &streams);
    keep_file(caches->packed_path, &streams,
              caches->packed->packed_count > 0 && streams.size > WORTH_KEEPING);
    tm_trials_write(caches->trials, TRACKMILL_VERSION, &runs);
    keep_file(caches->runs_path, &runs, caches->trials->run_count > 1);
}
