// Fireworks over a town, from JSON; docs/vcs/vcs-fireworks.md describes the file. The members
// are the tables of target/vcs/kernels/fireworks.inc.
#ifndef TM_VCS_FIREWORKS_H
#define TM_VCS_FIREWORKS_H

#include "vcs/canvas.h"
#include "vcs/ramp.h"

enum {
    TM_VCS_SKY_ROWS = 80,
    TM_VCS_TOWN_LINES = 28,
    TM_VCS_TOWN_PARTS = 6, // the playfield's three bytes, twice
    TM_VCS_TWINKLES = 32,
    TM_VCS_RADII = 24,
    TM_VCS_MOST_FRAGMENTS = 32,
    TM_VCS_MOST_SHELLS = 32,
    TM_VCS_SHELLS_AT_ONCE = 3, // two bursts and a rocket
    TM_VCS_LONGEST_PERIOD = 90,
    TM_VCS_SHELL_ENTRIES = TM_VCS_MOST_SHELLS + TM_VCS_SHELLS_AT_ONCE - 1,
};

typedef struct {
    tm_vcs_tv tv;
    uint32_t fragments, shells;
    uint32_t period; // in frames, from one burst to the next

    // For each shell, after the last two.
    uint8_t xs[TM_VCS_SHELL_ENTRIES], rows[TM_VCS_SHELL_ENTRIES], shrinks[TM_VCS_SHELL_ENTRIES];
    uint8_t hue_lows[TM_VCS_SHELL_ENTRIES], hue_highs[TM_VCS_SHELL_ENTRIES]; // of an offset in hues
    uint8_t hues[TM_VCS_MOST_SHELLS * TM_VCS_MOST_FRAGMENTS];
    size_t hue_bytes;
    // For each radius, the fragments' x and then their y less one.
    uint8_t offsets[TM_VCS_RADII * 2 * TM_VCS_MOST_FRAGMENTS];

    // By a burst's age, by half its age, and by the frames since the last burst.
    uint8_t radii[2 * TM_VCS_LONGEST_PERIOD];
    uint8_t drops[TM_VCS_LONGEST_PERIOD], brightness[TM_VCS_LONGEST_PERIOD];
    uint8_t burning[TM_VCS_LONGEST_PERIOD];
    uint8_t climb[TM_VCS_LONGEST_PERIOD], flashes[TM_VCS_LONGEST_PERIOD];

    // From the bottom up. A star is listed with the row above it.
    uint8_t sky[TM_VCS_SKY_ROWS + 1], stars[TM_VCS_SKY_ROWS + 1];
    uint8_t twinkles[TM_VCS_SKY_ROWS + TM_VCS_TWINKLES], rocket[2 * TM_VCS_SKY_ROWS + 1];
    uint8_t glow[TM_VCS_TOWN_LINES], town[TM_VCS_TOWN_PARTS][TM_VCS_TOWN_LINES];
} tm_vcs_fireworks;

bool tm_vcs_fireworks_read(const cJSON *root, tm_vcs_tv tv, const tm_vcs_palette *palette,
                           tm_vcs_fireworks *show, tm_error *error);

// Where a column of the town lies in its tables.
static inline int tm_vcs_town_part(int column)
{
    return column / 20 * 3 + (column % 20 + 4) / 8;
}

static inline uint8_t tm_vcs_town_bit(int column)
{
    const int place = (column % 20 + 4) % 8;
    return (uint8_t)(tm_vcs_town_part(column) % 3 == 1 ? 0x80 >> place : 1 << place);
}

void tm_vcs_fireworks_draw(const tm_vcs_fireworks *show, uint32_t frame, tm_vcs_canvas *canvas);

#endif
