// Makes a floppy's data smaller than it has to be, where the demo has time and memory to spare.
#ifndef TM_SHOW_TIGHTEN_H
#define TM_SHOW_TIGHTEN_H

#include "show/plan.h"

// Notes tighter methods in the demo's items, and if `*has_changed` makes the plan again. How far
// it goes depends on the cache's effort.
bool tm_tighten(tm_demo *demo, tm_plan *plan, bool *has_changed, tm_error *error);

// Takes those notes back for what is loaded beside a late item, or failing that for everything.
// False if there were none.
bool tm_loosen(tm_demo *demo, const tm_plan *plan, int late);

#endif
