// The table that the kernel works from; see docs/formats/disk.md.
#ifndef TM_SHOW_TABLE_H
#define TM_SHOW_TABLE_H

#include "show/plan.h"

// Known as soon as the script is, before anything has an address.
uint32_t tm_plan_table_bytes(const tm_plan *plan);

void tm_plan_write_table(const tm_plan *plan, tm_buffer *out);

// An address as the table writes it.
uint32_t tm_plan_address(const tm_plan *plan, int item, int role);

// Whether the running demo reads this item's values again from a text file beside it.
bool tm_plan_is_tuned_live(const tm_plan *plan, int item);

#endif
