// Colour cycling, as Deluxe Paint does it.
#include "viewer.h"

// A rate counts in sixtieths of a second, of which five frames have six.
enum { RATE_A_FRAME = 6, ONE_STEP = 5 * TM_RANGE_RATE_60 };

static struct {
    uint32_t fraction;
    uint16_t turn; // how far the colours have moved up
} phases[TM_RANGES_MOST];
static int32_t frame;
static uint16_t steps;

static void advance_range(unsigned index)
{
    const tm_range *range = &picture->ranges->list[index];
    const uint16_t highest = range->last - range->first;
    uint16_t *turn = &phases[index].turn;
    for (phases[index].fraction += (uint32_t)range->rate * RATE_A_FRAME;
         phases[index].fraction >= ONE_STEP; phases[index].fraction -= ONE_STEP) {
        if (range->flags & TM_RANGE_REVERSED)
            *turn = *turn ? *turn - 1 : highest;
        else
            *turn = *turn < highest ? *turn + 1 : 0;
        steps++;
    }
}

uint16_t cycle_advance(void)
{
    for (; frame < tm_kernel->frame; frame++)
        for (unsigned i = 0; i < picture->ranges->count; i++)
            advance_range(i);
    return steps;
}

void cycle_colors(const uint32_t *colors, uint32_t *moved)
{
    __builtin_memcpy(moved, colors, picture->registers * sizeof *colors);
    for (unsigned i = 0; i < picture->ranges->count; i++) {
        const tm_range *range = &picture->ranges->list[i];
        uint32_t *to = moved + range->first + phases[i].turn;
        for (const uint32_t *from = colors + range->first; from <= colors + range->last; from++) {
            if (to > moved + range->last)
                to = moved + range->first;
            *to++ = *from;
        }
    }
}
