// A part that logs where it finds itself in the show. Its set-up takes SETUP frames.
#include "part.h"

#ifndef NAME
#define NAME part
#endif
#ifndef SETUP
#define SETUP 0
#endif

enum { VHPOSR = 0x006, FIRST_LINE = 20 };

#define QUOTED(name) #name
#define LOG_AS(name, what, value) tm_log(QUOTED(name) "." what, (int32_t)(value))
#define LOG(what, value) LOG_AS(NAME, what, value)

static void setup(void)
{
    for (int wraps = 0; wraps < 2 * SETUP; wraps++) {
        for (uint16_t line = 0, now; (now = TM_CUSTOM(VHPOSR) >> 8) >= line;)
            line = now;
    }
}

static void blank(void *screen)
{
    (void)screen;
    if (tm_kernel->frame == FIRST_LINE)
        LOG("frame", tm_kernel->demo_frame);
    if (tm_kernel->frame == FIRST_LINE + 1)
        LOG("length", tm_kernel->length);
    if (tm_kernel->frame == FIRST_LINE + 2)
        LOG("tick", tm_kernel->song_tick);
    if (tm_kernel->frame == FIRST_LINE + 3)
        LOG("row", tm_kernel->position * 64 + tm_kernel->row);
}

TM_PART(part)
{
    part->setup = setup;
    part->vblank = blank;
}
