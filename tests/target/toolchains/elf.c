// What differs under m68k-elf: the names of chip sections, and a pointer that comes back in d0
// alone.
#include "c2p_screen.h"
#include "hardware.h"

TM_INCBIN(yellow, "yellow.raw");
TM_C2P_SCREEN(screen, TM_PAIRS_1X1, 1, 320, 100, TM_PLAIN, 4);
__attribute__((section(".MEMF_CHIP"))) static uint16_t in_chip[4] = {1};
static volatile uint16_t side = 63;
static uint16_t square, palette[2];

__attribute__((constructor)) static void prepare(void)
{
    square = side * side;
}

// Writes $0f0f to colour 31, and leaves a0 where it was.
tm_move *head(tm_move *list);
__asm__(".pushsection .text\n.globl head\nhead: move.l #0x01be0f0f,(%a0)\n"
        "move.l %a0,%d0\naddq.l #4,%d0\nrts\n.popsection");

static void set_up(void)
{
    tm_log("square", square);
    tm_log("chip", (int32_t)in_chip);
    tm_log("head", screen.lists[0]->value);
    tm_blit_setup(tm_kernel);
}

static void draw(void *chunky)
{
    (void)chunky;
}

TM_PART(part)
{
    palette[0] = palette[1] = *(uint16_t *)yellow;
    part->setup = set_up;
    part->main = draw;
    screen.head = head;
    tm_c2p_screen_prepare(part, &screen, palette, 0, 0);
}
