#include "disk/pack_cache.h"

#include "base/sort.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

static const char magic[] = "Trackmill pack cache ";

// Streams that this build did not use are kept up to here, for a change that is taken back.
enum { SPARE_BYTES = 2 << 20 };

static tm_packing *add(tm_pack_cache *cache, tm_packing packing)
{
    tm_packing *entry = malloc(sizeof *entry);
    if (entry) {
        *entry = packing;
        entry->next = cache->first;
        cache->first = entry;
    }
    return entry;
}

bool tm_is_pack_cache(tm_bytes file)
{
    return tm_bytes_match(file, 0, magic);
}

void tm_pack_cache_read(tm_pack_cache *cache, tm_bytes file, const char *version)
{
    if (!tm_is_pack_cache(file) || !tm_bytes_match(file, strlen(magic), version))
        return;
    tm_reader reader = {.bytes = file, .position = strlen(magic) + strlen(version)};
    if (tm_read8(&reader) != '\n')
        return;
    for (;;) {
        tm_packing packing = {0};
        packing.method = tm_read8(&reader);
        packing.effort = tm_read8(&reader);
        packing.size = tm_read32(&reader);
        packing.checksum = tm_read32(&reader);
        const tm_bytes stream = tm_read_bytes(&reader, tm_read32(&reader));
        tm_packing *entry = reader.overrun ? NULL : add(cache, packing);
        if (!entry)
            return;
        tm_put_bytes(&entry->stream, stream);
    }
}

void tm_pack_cache_write(const tm_pack_cache *cache, const char *version, tm_buffer *file)
{
    size_t spare = 0;
    tm_put_text(file, "%s%s\n", magic, version);
    for (const tm_packing *entry = cache->first; entry; entry = entry->next) {
        if (!entry->is_checked && (spare += entry->stream.size) > SPARE_BYTES)
            continue;
        tm_put8(file, entry->method);
        tm_put8(file, entry->effort);
        tm_put32(file, entry->size);
        tm_put32(file, entry->checksum);
        tm_put32(file, (uint32_t)entry->stream.size);
        tm_put_bytes(file, tm_buffer_bytes(&entry->stream));
    }
}

static bool check_stream(tm_packing *entry)
{
    tm_buffer unpacked = {0};
    tm_error ignored;
    entry->is_checked =
        tm_unpack(entry->method, tm_buffer_bytes(&entry->stream), entry->size, &unpacked,
                  &entry->facts, &ignored) &&
        tm_bytes_equal(tm_buffer_bytes(&unpacked), tm_buffer_bytes(&entry->contents));
    tm_buffer_free(&unpacked);
    return entry->is_checked;
}

// The contents are copied, since a cache outlives the plans that ask it.
const tm_packing *tm_pack_cache_ask(tm_pack_cache *cache, tm_pack_method method, tm_bytes contents)
{
    const uint32_t checksum = libdeflate_crc32(0, contents.data, contents.size);
    for (tm_packing *entry = cache->first; entry; entry = entry->next) {
        if (entry->method != method || entry->effort != cache->effort ||
            entry->size != contents.size || entry->checksum != checksum)
            continue;
        if (!entry->contents.data) {
            tm_put_bytes(&entry->contents, contents);
            entry->is_checked = entry->stream.size == 0 || check_stream(entry);
        }
        if (tm_bytes_equal(tm_buffer_bytes(&entry->contents), contents))
            return entry;
    }
    tm_packing *entry = add(cache, (tm_packing){.method = method,
                                                .effort = cache->effort,
                                                .size = (uint32_t)contents.size,
                                                .checksum = checksum});
    if (entry)
        tm_put_bytes(&entry->contents, contents);
    return entry && !entry->contents.out_of_memory ? entry : NULL;
}

static void pack(tm_packing *entry)
{
    tm_error ignored;
    tm_buffer_free(&entry->stream);
    if (tm_pack(entry->method, entry->effort, tm_buffer_bytes(&entry->contents), &entry->stream,
                &ignored)) {
        check_stream(entry);
    } else {
        tm_buffer_free(&entry->stream);
        entry->is_checked = true;
    }
}

static int largest_first(const void *a, const void *b)
{
    const uint32_t first = (*(tm_packing *const *)a)->size,
                   second = (*(tm_packing *const *)b)->size;
    return (first < second) - (first > second);
}

bool tm_pack_cache_run(tm_pack_cache *cache, tm_error *error)
{
    tm_buffer list = {0};
    size_t count = 0;
    for (tm_packing *entry = cache->first; entry; entry = entry->next)
        if (entry->contents.data && !entry->is_checked) {
            tm_put(&list, &entry, sizeof(tm_packing *));
            count++;
        }
    bool ok = tm_buffer_check(&list, error);
    tm_packing **jobs = (tm_packing **)list.data;
    if (ok && count > 0) {
        tm_stable_sort(jobs, count, sizeof(tm_packing *), largest_first);
#pragma omp parallel for schedule(dynamic)
        for (size_t i = 0; i < count; i++)
            pack(jobs[i]);
        for (size_t i = 0; ok && i < count; i++)
            ok = jobs[i]->is_checked ||
                 TM_FAIL(error, "a packed file does not unpack to its contents, or memory ran out");
        cache->packed_count += count;
    }
    tm_buffer_free(&list);
    return ok;
}

// Such a result is an entry of the method that packs nothing, and begins with its own checksum.
tm_bytes tm_pack_cache_recall(tm_pack_cache *cache, uint32_t size, uint32_t checksum)
{
    for (tm_packing *entry = cache->first; entry; entry = entry->next) {
        if (entry->method != TM_PACK_STORED || entry->size != size || entry->checksum != checksum ||
            entry->stream.size <= 4)
            continue;
        const tm_bytes result = {entry->stream.data + 4, entry->stream.size - 4};
        entry->is_checked =
            libdeflate_crc32(checksum, result.data, result.size) == tm_load32(entry->stream.data);
        if (entry->is_checked)
            return result;
    }
    return (tm_bytes){0};
}

void tm_pack_cache_remember(tm_pack_cache *cache, uint32_t size, uint32_t checksum, tm_bytes result)
{
    tm_packing *entry =
        add(cache,
            (tm_packing){
                .method = TM_PACK_STORED, .size = size, .checksum = checksum, .is_checked = true});
    if (!entry)
        return;
    tm_put32(&entry->stream, libdeflate_crc32(checksum, result.data, result.size));
    tm_put_bytes(&entry->stream, result);
}

void tm_pack_cache_free(tm_pack_cache *cache)
{
    for (tm_packing *entry = cache->first, *next; entry; entry = next) {
        next = entry->next;
        tm_buffer_free(&entry->stream);
        tm_buffer_free(&entry->contents);
        free(entry);
    }
    cache->first = NULL;
}
