// Fills the screen with a colour that tells the frame, logs what it finds, and sounds 500 Hz from
// frame 10 on. Its main routine takes as long as TURNS says.
#include "falcon.h"

#ifndef TURNS
#define TURNS 5000
#endif

enum { WIDTH = 320, HEIGHT = 240, TONE_FRAME = 10 };

static uint32_t screen[HEIGHT][WIDTH / 4] TM_BSS_CHIP;
static char anywhere;

static void write_psg(uint8_t number, uint8_t value)
{
    volatile uint8_t *psg = (volatile uint8_t *)0xffff8800;
    psg[0] = number;
    psg[2] = value;
}

static void setup(void)
{
    tm_set_video(TM_VIDEO_320X240X8);
    tm_log("vga", ((const tm_falcon_block *)tm_kernel)->is_vga != 0);
    tm_log("fast", (uint32_t)&anywhere >> 24 != 0);
}

static void blank(void *pixels)
{
    (void)pixels;
    const uint32_t red = (uint32_t)tm_kernel->frame << 26;
    tm_set_colors(&red, 0, 1);
    if (tm_kernel->frame >= TONE_FRAME) {
        write_psg(0, 250);
        write_psg(1, 0);
        write_psg(7, 0xfe);
        write_psg(8, 15);
    }
}

__attribute__((noipa)) static void work(void)
{
    for (volatile int32_t turn = 0; turn < TURNS; turn++)
        continue;
}

static void draw(void *pixels)
{
    (void)pixels;
    work();
    __asm__ volatile(""); // keeps the call
}

TM_PART(part)
{
    part->setup = setup;
    part->vblank = blank;
    part->main = draw;
    part->screens[0] = screen;
}
