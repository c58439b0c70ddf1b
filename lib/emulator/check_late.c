// Late BSS may still be the running part's memory, and a stop at each of that part's writes would
// take too long. So its first write ends the watch until the next look. In a dry run no part runs,
// and nothing is missed.
#include "emulator/check_late.h"

#include "emulator/uae_debugger.h"
#include "formats/table.h"

#include <string.h>

enum { MOST_WATCHES = 6 };

// Scratch memory and files may lie where the late BSS will, and are there to be written.
static bool is_lent(const tm_map_range *span)
{
    return span->is_live && (cJSON_IsTrue(tm_json_member(span->entry, "scratch")) ||
                             cJSON_IsTrue(tm_json_member(span->entry, "file")));
}

// The first of them that ends after `from` and begins before `until`, or an empty one at `until`.
static tm_map_range next_lent(const tm_inspection *in, uint32_t from, uint32_t until)
{
    tm_map_range next = {.address = until};
    for (tm_map_range span = {0}; tm_memory_map_next(&in->map, "spans", &span);)
        if (is_lent(&span) && span.address + span.bytes > from && span.address < next.address)
            next = span;
    return next;
}

void tm_late_check_look(tm_late_check *check, tm_inspection *in)
{
    tm_write_watch watches[MOST_WATCHES];
    int count = 0;
    for (tm_map_range late = {0}; tm_memory_map_next(&in->map, "late", &late);) {
        const uint32_t end = late.address + late.bytes;
        for (uint32_t from = late.address; late.is_live && from < end && count < MOST_WATCHES;) {
            const tm_map_range lent = next_lent(in, from, end);
            if (lent.address > from)
                watches[count++] = (tm_write_watch){.address = from, .bytes = lent.address - from};
            from = lent.address + lent.bytes;
        }
    }
    check->watch_count = count;
    tm_debugger_watch(&in->debugger, TM_WATCHES - count, watches, count);
}

static bool is_owned_by(const tm_inspection *in, uint32_t address, const char *owner)
{
    for (tm_map_range span = {0}; tm_memory_map_next(&in->map, "spans", &span);)
        if (span.is_live && tm_map_range_holds(&span, address))
            return strcmp(span.owner, owner) == 0;
    return false;
}

bool tm_late_check_hit(tm_late_check *check, tm_inspection *in)
{
    const uint32_t address = in->stop.address, writer = in->stop.writer;
    for (tm_map_range late = {0}; tm_memory_map_next(&in->map, "late", &late);)
        if (late.is_live && tm_map_range_holds(&late, address) && writer &&
            is_owned_by(in, writer, late.owner) && !next_lent(in, address, address + 1).entry)
            TM_ACCUSE(in, writer,
                      "The %s of \"%s\" " TM_LATE_FAULT ", which it gets only at its start; write "
                      "there from its set-up on, or make that memory ordinary BSS.",
                      in->op == OP_ENTER ? "entry" : "precalculation", late.owner);
    const int first = TM_WATCHES - check->watch_count;
    if (in->stop.watch < first)
        return false;
    tm_debugger_watch(&in->debugger, first, (tm_write_watch[MOST_WATCHES]){0}, check->watch_count);
    check->watch_count = 0;
    return true;
}
