// Gradients of the Atari 2600's colours, through a few that a user lists.
#ifndef TM_VCS_RAMP_H
#define TM_VCS_RAMP_H

#include "base/json.h"
#include "vcs/colors.h"

enum { TM_VCS_RAMP_STOPS = 32, TM_VCS_HUE = 0xf0 };

typedef struct {
    tm_rgba stops[TM_VCS_RAMP_STOPS];
    int count;
} tm_vcs_ramp;

// Adds a stop that is written as "#rrggbb" or the like.
bool tm_vcs_ramp_add(tm_vcs_ramp *ramp, const char *color, tm_error *error);

// Reads a list of one colour or more. NULL leaves the ramp as it is.
bool tm_vcs_ramp_read(const cJSON *list, tm_vcs_ramp *ramp, tm_error *error);

// Fills `count` colour bytes from the first stop to the last, or round to the first again. Between
// two stops of one hue only the brightness changes.
void tm_vcs_ramp_fill(const tm_vcs_ramp *ramp, const tm_vcs_palette *palette, bool is_round,
                      uint8_t *bytes, int count);

#endif
