#include "vcs/pages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    uint8_t bytes[TM_VCS_PAGE];
    size_t used;
} page;

void tm_vcs_pages_add(tm_vcs_pages *pages, const uint8_t *data, int size, const char *name, ...)
{
    tm_vcs_paged_table *table = &pages->tables[pages->count++];
    table->data = (tm_bytes){data, (size_t)size};
    va_list arguments;
    va_start(arguments, name);
    vsnprintf(table->name, sizeof table->name, name, arguments);
    va_end(arguments);
}

// Puts the data at the first place in the page where it agrees with what is there.
static bool place(page *in, tm_bytes data, size_t *offset)
{
    for (size_t at = 0; at <= in->used && at + data.size <= TM_VCS_PAGE; at++)
        if (memcmp(in->bytes + at, data.data, TM_MIN(data.size, in->used - at)) == 0) {
            memcpy(in->bytes + at, data.data, data.size);
            in->used = TM_MAX(in->used, at + data.size);
            *offset = at;
            return true;
        }
    return false;
}

void tm_vcs_pages_pack(tm_vcs_pages *pages, tm_buffer *out)
{
    page filled[TM_VCS_MOST_TABLES] = {0};
    // The longest go first, so that the short ones fill the gaps.
    for (size_t size = TM_VCS_PAGE; size > 0; size--)
        for (size_t i = 0; i < pages->count; i++) {
            tm_vcs_paged_table *table = &pages->tables[i];
            if (table->data.size != size)
                continue;
            size_t number = 0;
            while (!place(&filled[number], table->data, &table->offset))
                number++;
            table->offset += number * TM_VCS_PAGE;
        }
    for (size_t i = 0; i < TM_VCS_MOST_TABLES && filled[i].used; i++) {
        tm_buffer_align(out, TM_VCS_PAGE);
        tm_put(out, filled[i].bytes, filled[i].used);
    }
}
