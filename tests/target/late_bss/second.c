// Makes its copper list in the background, and shows the end of its late BSS with one box drawn.
// With TOO_SOON, the precalculation ends with a write there.
#include "display.h"

enum { BYTES = 300000, ROW_BYTES = 40, PLANE_BYTES = ROW_BYTES * 256 };

static TM_LATE_BSS_CHIP uint8_t chip[BYTES];
static TM_LATE_BSS uint32_t other[BYTES / 4];
static TM_BSS_CHIP uint8_t early[20000];
static uint8_t *const plane = chip + BYTES - PLANE_BYTES;
TM_MODE(mode, 320, 256, 1, TM_PLAIN);
TM_COPPER_LIST(screen, 512);

static void precalculate(void *chip_scratch, void *other_scratch)
{
    (void)other_scratch;
    for (int i = 0; i < 20000; i++)
        ((volatile uint8_t *)chip_scratch)[i] = early[i] = 1;
    tm_copper list = tm_copper_mode(screen, &mode);
    tm_copper_planes(&list, &mode, plane);
    tm_copper_palette(&list, (uint16_t[]){0x00f, 0xff0}, 0, 2);
    tm_copper_end(&list);
#ifdef TOO_SOON
    *(volatile uint32_t *)&other[TOO_SOON] = 1;
#endif
}

static void set_up(void)
{
    uint32_t bits = 0;
    for (int i = 0; i < BYTES / 4; i += 97)
        bits |= ((volatile uint32_t *)other)[i] | ((volatile uint32_t *)chip)[i];
    tm_log("bits", (int32_t)bits);
    for (int row = 0; row < 64; row++)
        plane[row * ROW_BYTES] = 0xff;
#ifdef OVERRUN
    ((volatile uint8_t *)plane)[PLANE_BYTES - 1 + (bits == 0)] = 0;
#endif
}

TM_PART(part)
{
    part->screens[0] = screen;
    part->precalc = precalculate;
    part->setup = set_up;
    part->vblank = tm_copper_show;
}
