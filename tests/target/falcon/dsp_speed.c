// Boots the program WORDS on the DSP, and logs the ticks until that raises its flag.
#include "falcon.h"

// NOLINTNEXTLINE(performance-no-int-to-ptr)
#define BYTE(address) (*(volatile uint8_t *)(address))

enum { BOOT_WORDS = 512, PORT_A = 14, RESET = 0x10, HAS_ROOM = 2, FLAG = 8 };

#ifndef WORDS
#define WORDS 0
#endif

static const uint32_t program[BOOT_WORDS] = {WORDS};
static int32_t start = -1, is_done;

static void boot(void)
{
    BYTE(0xffff8800) = PORT_A;
    const uint8_t port = BYTE(0xffff8800);
    BYTE(0xffff8802) = port | RESET;
    BYTE(0xffff8802) = port & (uint8_t)~RESET;
    for (int32_t i = 0; i < BOOT_WORDS; i++) {
        while (!(BYTE(0xffffa202) & HAS_ROOM))
            continue;
        *(volatile uint32_t *)0xffffa204 = program[i];
    }
}

static void tick(void)
{
    if (start < 0) {
        boot();
        start = tm_kernel->ticks;
    } else if (!is_done && BYTE(0xffffa202) & FLAG) {
        is_done = 1;
        tm_log("ticks", tm_kernel->ticks - start);
    }
}

TM_PART(part)
{
    part->tick = tick;
}
