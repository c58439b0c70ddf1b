// The stages that tm_plan_make repeats until its choices work.
#ifndef TM_SHOW_PLAN_STAGES_H
#define TM_SHOW_PLAN_STAGES_H

#include "show/plan.h"

// Writes the steps and the regions' lifetimes that follow from the choices.
bool tm_plan_schedule(tm_plan *plan, tm_error *error);

// Its first and last act. A span that has no end yet lasts until TM_SPAN_OPEN.
enum { TM_SPAN_OPEN = INT32_MAX };
void tm_plan_reset_regions(tm_plan *plan);
void tm_plan_close_regions(tm_plan *plan);

// Packs what the choices need and schedules; packs more tightly until the floppy holds them.
bool tm_plan_fit_disk(tm_plan *plan, tm_error *error);

// Does that, and changes strategies and pools until every region has an address.
bool tm_plan_fit_memory(tm_plan *plan, tm_error *error);

// Fills in each part's `alone` and `beside`.
bool tm_plan_compare_strategies(tm_plan *plan, tm_error *error);

// Gives every step and every item its times.
void tm_plan_forecast(tm_plan *plan);

// The share of the CPU that is left while no part runs.
#define TM_FREE_CPU_BETWEEN_PARTS 0.92

#endif
