// The parts of a layout that refer to other items: IDs and moments.
#ifndef TM_SHOW_LAYOUT_MOMENT_H
#define TM_SHOW_LAYOUT_MOMENT_H

#include "show/layout.h"

// For the item in `object`, before it is added to the layout.
bool tm_check_id(const tm_layout *layout, const cJSON *object, const char *id, tm_error *error);

// Each leaves its result as it is when the key is absent.
bool tm_read_reference(const tm_layout *layout, const cJSON *object, const char *key,
                       tm_item_kind kind, int *item, tm_error *error);

// `tune` is the one meant when the moment names none, or TM_UNSET.
bool tm_read_moment(const tm_layout *layout, const cJSON *object, const char *key, int tune,
                    tm_moment *moment, tm_error *error);

#endif
