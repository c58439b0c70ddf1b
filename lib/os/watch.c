#include "os/watch.h"

#include "base/error.h"
#include "os/clock.h"
#include "os/folder.h"
#include "os/native.h"

enum { MOST_UNSETTLED_POLLS = 20 };

// Editors save in place or by renaming, so the inode counts too.
static uint64_t add_file(uint64_t hash, const char *path, bool enters_folder)
{
    tm_native_status status;
    if (!path || !tm_native_status_of(path, &status))
        return hash;
    if (status.kind == TM_NATIVE_FOLDER) {
        tm_folder_list list;
        tm_error ignored;
        if (!enters_folder || !tm_folder_read(path, &list, &ignored))
            return hash;
        for (size_t i = 0; i < list.count; i++)
            hash = add_file(hash, list.entries[i].path, list.entries[i].is_folder);
        tm_folder_list_free(&list);
        return hash;
    }
    const uint64_t facts[] = {status.number, status.size, status.changed};
    for (size_t i = 0; i < TM_COUNT(facts); i++)
        hash = (hash ^ facts[i]) * 0x100000001b3U;
    return hash;
}

static uint64_t fingerprint(const char *const *paths, size_t count)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++)
        hash = add_file(hash, paths[i], true);
    return hash;
}

tm_watch tm_watch_start(const char *const *paths, size_t count)
{
    const uint64_t state = fingerprint(paths, count);
    return (tm_watch){paths, count, state, state, 0};
}

// A file counts as saved once it has changed and then stayed as it is. One that never does, such as
// a log, must not hide the others.
bool tm_watch_poll(tm_watch *watch)
{
    const uint64_t before = watch->seen;
    watch->seen = fingerprint(watch->paths, watch->count);
    if (watch->seen == watch->state ||
        (watch->seen != before && ++watch->unsettled_polls < MOST_UNSETTLED_POLLS))
        return false;
    watch->state = watch->seen;
    watch->unsettled_polls = 0;
    return true;
}

void tm_watch_wait(tm_watch *watch)
{
    do
        tm_sleep(TM_WATCH_PAUSE_SECONDS);
    while (!tm_watch_poll(watch));
}
