// What a build of the whole demo has measured and cured, for a build that starts in the middle and
// measures nothing. Items are matched by ID, and the layout's own keys come first.
#ifndef TM_SHOW_PRECEDENT_H
#define TM_SHOW_PRECEDENT_H

#include "show/plan.h"

void tm_precedent_write(const tm_plan *plan, cJSON *map);

// A map without a precedent changes nothing.
bool tm_precedent_follow(tm_layout *layout, const cJSON *map, tm_error *error);

#endif
