// Lays out tables so that none crosses a page of 256 bytes, where a load would take a cycle more.
#ifndef TM_VCS_PAGES_H
#define TM_VCS_PAGES_H

#include "base/buffer.h"

enum { TM_VCS_PAGE = 256, TM_VCS_MOST_TABLES = 32 };

typedef struct {
    char name[24];
    tm_bytes data; // at most a page
    size_t offset; // set by tm_vcs_pages_pack
} tm_vcs_paged_table;

// Start it as {0}. It borrows the tables' bytes.
typedef struct {
    tm_vcs_paged_table tables[TM_VCS_MOST_TABLES];
    size_t count;
} tm_vcs_pages;

TM_PRINTF(4, 5)
void tm_vcs_pages_add(tm_vcs_pages *pages, const uint8_t *data, int size, const char *name, ...);

// Fills an empty buffer, which must come to lie at the start of a page. A table whose bytes are
// there already takes no room.
void tm_vcs_pages_pack(tm_vcs_pages *pages, tm_buffer *out);

#endif
