// A part that goes wrong in the way that the compiler gets as FAULT.
#include "falcon.h"
#include "falcon_hardware.h"

#ifndef FAULT
#define FAULT 1
#endif

static uint8_t in_chip[320 * 240] TM_BSS_CHIP, anywhere[320 * 240];

static void draw(void *screen)
{
    if (FAULT == 1)
        *(volatile uint32_t *)VIDEL_COLORS = 0; // NOLINT(performance-no-int-to-ptr)
    if (FAULT == 2)
        tm_set_video(TM_VIDEO_MODES);
    if (FAULT == 3)
        tm_set_colors(screen, 200, 57);
}

TM_PART(part)
{
    part->main = draw;
    part->screens[0] = FAULT == 4 ? anywhere : in_chip;
    if (FAULT == 5)
        part->on_copper = tm_end_part;
}
