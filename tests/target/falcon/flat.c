// Fills the screen with purple, or with blue once the file "cargo" has been loaded whole. Its
// routines use most of their stacks, which TOS's own would not survive.
#include "falcon.h"

enum { DEPTH = 3000 };

static uint8_t screen[320 * 240] TM_BSS_CHIP;

static void use_stack(void *unused)
{
    volatile uint32_t deep[DEPTH / 4];
    for (int32_t i = 0; i < DEPTH / 4; i += 4)
        deep[i] = (uint32_t)unused;
    (void)deep[0];
}

static void setup(void)
{
    int32_t size;
    const char *cargo = tm_find_file("cargo", &size);
    for (int32_t i = 0; cargo && i < size; i += 64)
        if (cargo[i] != 'x')
            tm_fail("The cargo is damaged.");
    const uint32_t color = cargo ? TM_FALCON_COLOR(0, 0, 255) : TM_FALCON_COLOR(255, 0, 255);
    tm_set_video(TM_VIDEO_320X240X8);
    tm_set_colors(&color, 0, 1);
}

TM_PART(part)
{
    part->setup = setup;
    part->vblank = part->main = use_stack;
    part->screens[0] = screen;
}
