// Bright places lighten their surroundings, and dark ones darken them. Each colour asks for a row
// of the glow table; a corner of the grid takes a mean of the cells around it, and
// the rows in between are interpolated.
#include "fill.h"

enum {
    CELL = TM_SCENE_GLOW_CELL,
    COLUMNS = TM_GLOW_GRID_COLUMNS,
    CORNERS = COLUMNS + 1,
    ROWS = TM_GLOW_GRID_ROWS,
    LINES = 4,  // of samples in a cell; a coarse one has half as many
    STRAY = 64, // more than rounding can take a level from those at its cell's corners
};

// Each corner takes the cells on both its sides, and is then blurred with the corners beside it.
static void sample_row(const tm_scene_state *state, const uint8_t *pixels, const uint8_t *wishes,
                       int32_t row, uint16_t *corners)
{
    const int32_t is_coarse = state->is_coarse;
    const int32_t height = row < ROWS - 1 ? CELL : TM_SCENE_HEIGHT - (ROWS - 1) * CELL;
    uint16_t sums[COLUMNS + 2];
    // Each line of samples is a pixel further right, so that upright edges do not flicker.
    TmSampleGlow(pixels + (row * CELL * TM_SCENE_WIDTH >> is_coarse), wishes, sums,
                 height / LINES * TM_SCENE_WIDTH + 1, is_coarse);
    sums[COLUMNS] = sums[COLUMNS + 1] = sums[COLUMNS - 1];
    uint16_t cell = sums[0], own = (uint16_t)(2 * cell), before = (uint16_t)(2 * own);
    for (const uint16_t *sum = sums + 1; sum < sums + COLUMNS + 2; sum++) {
        const uint16_t next = (uint16_t)(cell + *sum), after = (uint16_t)(own + next);
        *corners++ = (uint16_t)(before + after) >> 2;
        cell = *sum;
        own = next;
        before = after;
    }
}

// Likewise down a column, in place. Returns the lowest and the highest level through `range`.
static void spread_down(uint16_t *level, uint16_t *range)
{
    uint16_t lowest = range[0], highest = range[1];
    uint16_t cell = level[0], own = (uint16_t)(2 * cell), before = (uint16_t)(2 * own);
    for (const uint16_t *last = level + ROWS * CORNERS;; level += CORNERS) {
        const uint16_t below = level < last - CORNERS ? level[CORNERS] : cell;
        const uint16_t next = (uint16_t)(cell + below), after = (uint16_t)(own + next);
        const uint16_t mean = *level = (uint16_t)(before + after) >> 2;
        lowest = mean < lowest ? mean : lowest;
        highest = mean > highest ? mean : highest;
        if (level == last)
            break;
        cell = below;
        own = next;
        before = after;
    }
    range[0] = lowest;
    range[1] = highest;
}

void tm_scene_glow(const tm_scene_state *state, const uint8_t *sampled)
{
    if (!state->header->glow_byte)
        return;
    const uint8_t *wishes = state->bytes + state->header->glow_byte; // in quarters of a row
    tm_glow_grid grid;
    for (int32_t row = 0; row < ROWS; row++)
        sample_row(state, sampled, wishes, row, grid.levels + row * CORNERS);
    uint16_t range[] = {UINT16_MAX, 0};
    for (int32_t x = 0; x < CORNERS; x++)
        spread_down(grid.levels + x, range);
    grid.pixels = state->pixels;
    grid.table = wishes + TM_SCENE_COLORS;
    grid.is_coarse = (int16_t)state->is_coarse;
    grid.common = state->bytes[state->header->background_byte];
    grid.lowest = (int16_t)((range[0] - STRAY) >> 8);
    grid.highest = (int16_t)((range[1] + STRAY) >> 8);
    TmFillGlow(&grid);
}
