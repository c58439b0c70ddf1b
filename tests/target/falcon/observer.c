// Counts its routines' calls and logs them in its last frame but one. The compiler gets SCREENS,
// NO_WAIT, and WORK: the ticks that a picture lasts.
#include "falcon.h"

#ifndef SCREENS
enum { SCREENS = 2, NO_WAIT = 0, WORK = 0 };
#endif

static uint8_t screens[SCREENS][288 * 200] TM_BSS_CHIP;
static void *volatile shown;
static int32_t blanks, pictures, torn, unused_screens = (1 << SCREENS) - 1, prepared;

static void precalc(void *chip_scratch, void *other_scratch)
{
    (void)chip_scratch, (void)other_scratch;
    prepared++;
}

static void setup(void)
{
    tm_set_video(TM_VIDEO_288X200X8);
}

static void tick(void)
{
    if (tm_kernel->ticks != 2 * (tm_kernel->length - 2))
        return;
    tm_log("frame", tm_kernel->frame);
    tm_log("blanks", blanks);
    tm_log("pictures", pictures);
    tm_log("torn", torn > 0);
    tm_log("unused", unused_screens);
    tm_log("prepared", prepared);
    tm_log("monitor", tm_falcon->is_vga * 100 + tm_falcon->refresh_rate);
    tm_log("fast", ((uint32_t)&blanks >> 24) * 10 + ((uint32_t)screens >> 24));
}

static void vblank(void *screen_to_show)
{
    shown = screen_to_show;
    blanks++;
}

static void draw(void *screen_to_draw)
{
    unused_screens &= ~(1 << ((uint8_t *)screen_to_draw - screens[0]) / sizeof screens[0]);
    const int32_t end = tm_kernel->ticks + WORK;
    do
        torn += shown == screen_to_draw;
    while (tm_kernel->ticks < end);
    pictures++;
}

TM_PART(part)
{
    part->precalc = precalc;
    part->setup = setup;
    part->tick = tick;
    part->vblank = vblank;
    part->main = draw;
    part->no_wait = NO_WAIT;
    for (int32_t i = 0; i < SCREENS; i++)
        part->screens[i] = screens[i];
}
