// A prompt of a demo's own: green while the disk is wanted. Near its end it logs where it is.
#include "part.h"

enum { COLOR00 = 0x180, LAST_FRAMES = 20 };

static void blank(void *screen)
{
    (void)screen;
    TM_CUSTOM(COLOR00) = tm_kernel->disk_wanted == 2 ? 0x0f0 : 0x00f;
    if (tm_kernel->length - tm_kernel->frame == LAST_FRAMES)
        tm_log("asker.demo_frame", tm_kernel->demo_frame);
    if (tm_kernel->length - tm_kernel->frame == LAST_FRAMES - 1)
        tm_log("asker.tick", tm_kernel->song_tick);
}

TM_PART(part)
{
    part->vblank = blank;
}
