// Shows another screen while the picture is under way, and logs where the display then reads.
#include "falcon.h"
#include "falcon_hardware.h"

// NOLINTNEXTLINE(performance-no-int-to-ptr)
#define BYTE(address) (*(volatile uint8_t *)(address))

enum { SCREEN_BYTES = 0x40000 };

static uint8_t screens[2][SCREEN_BYTES] TM_BSS_CHIP;

static void blank(void *unused)
{
    (void)unused;
    const uint32_t first = (uint32_t)screens[0] >> 16;
    BYTE(VIDEL_COUNT_HIGH) = (uint8_t)(first + 1);
    tm_show_screen(screens[1]);
    tm_log("moved", BYTE(VIDEL_COUNT_HIGH) >= first + SCREEN_BYTES / 0x10000);
}

TM_PART(part)
{
    part->vblank = blank;
    part->screens[0] = screens[0];
}
