// The "disk_change" of a part.
#ifndef TM_SHOW_LAYOUT_CHANGE_H
#define TM_SHOW_LAYOUT_CHANGE_H

#include "show/layout.h"

bool tm_item_changes_disk(const tm_item *item);

// Once all the items have been read.
bool tm_read_disk_change(tm_layout *layout, tm_error *error);

#endif
