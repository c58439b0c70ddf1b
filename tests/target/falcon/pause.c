// Has Hatari press Space twice in the tenth frame, which pauses a demo that was built with --keys.
// The runner's --key is no use, since it never acts on a recording.
#include "falcon.h"

static uint8_t screen[320 * 240] TM_BSS_CHIP;

// Hatari takes XBIOS call 255 as a command. The wait lets the kernel see each key.
static void command(const char *text)
{
    __asm__ volatile("move.l %0,-(%%sp); move.w #255,-(%%sp); trap #14; addq.l #6,%%sp"
                     :
                     : "g"(text)
                     : "d0", "d1", "d2", "a0", "a1", "a2", "memory");
    for (volatile int32_t i = 0; i < 20000; i++)
        continue;
}

static void pause_once(void *unused)
{
    static int32_t frames;
    (void)unused;
    if (++frames != 10)
        return;
    for (int32_t press = 0; press < 2; press++) {
        command("hatari-event keydown 0x39");
        command("hatari-event keyup 0x39");
    }
}

TM_PART(part)
{
    part->main = pause_once;
    part->screens[0] = screen;
}
