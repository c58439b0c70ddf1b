// The picture of target/vcs/kernels/outline.inc, as the values that each line gives the chip.
#ifndef TM_VCS_OUTLINE_H
#define TM_VCS_OUTLINE_H

#include "vcs/art.h"
#include "vcs/outline_search.h"

extern const tm_vcs_art_limits tm_vcs_outline_limits;

// The last three are moves, which take effect on the next line.
typedef enum {
    TM_VCS_OUTLINE_COLOR,
    TM_VCS_OUTLINE_DETAIL,
    TM_VCS_OUTLINE_PF1,
    TM_VCS_OUTLINE_PF2,
    TM_VCS_OUTLINE_PLAYER,
    TM_VCS_OUTLINE_MISSILE,
    TM_VCS_OUTLINE_BALL,
    TM_VCS_OUTLINE_VALUES
} tm_vcs_outline_value;

typedef struct {
    int height, band, first;   // as in the plan
    int player, missile, ball; // where they begin, on the screen
    uint8_t values[TM_VCS_OUTLINE_PADDED][TM_VCS_OUTLINE_VALUES];
} tm_vcs_outline;

// `scroller` is as for tm_vcs_outline_search.
bool tm_vcs_outline_make(const tm_vcs_art *art, int scroller, tm_vcs_outline *outline,
                         tm_error *error);

void tm_vcs_outline_draw(const tm_vcs_outline *outline, int top, tm_vcs_canvas *canvas);

// The value for a motion register that moves its object so far right, from -7 to 8; and back.
static inline uint8_t tm_vcs_move(int right)
{
    return (uint8_t)(-right * 16);
}

static inline int tm_vcs_moved(uint8_t value)
{
    return -(int8_t)value / 16;
}

#endif
