// Logs what it was built with and what it finds, and takes its colour from a track.
#include "hardware.h"
#include "motion.h"
#include "part.h"

static void blank(void *screen)
{
    (void)screen;
    const int32_t *values = tm_find_file("tuning", 0);
    const int16_t color = tm_track(tm_find_file("show", 0), tm_kernel->demo_frame, 0);
    tm_custom->color[0] = (uint16_t)color;
    if (tm_kernel->frame == 2)
        tm_log("told", tm_kernel->demo_frame << 16 | color << 4 | values[0]);
    if (tm_kernel->frame == 52)
        tm_log("later", values[0]);
    if (values[0] == 13)
        __asm__ volatile("illegal");
    if (values[0] == 14 && tm_kernel->frame == 3)
        for (tm_custom->intena = 0x7fff;;)
            continue;
    if (values[0] == 15 && tm_kernel->frame == 3)
        tm_end_part();
}

TM_PART(part)
{
    part->vblank = blank;
}
