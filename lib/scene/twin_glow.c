// The twin of target/m68k/render/scene/glow_cells.s, bit for bit.
#include "m68k/render/scene/fill.h"

enum { GROUP = 4, SAMPLES = 4, CELL_BITS = 4, BELOW = TM_GLOW_GRID_COLUMNS + 1 };

void TmSampleGlow(const uint8_t *pixels, const uint8_t *wishes, uint16_t *sums, int32_t step,
                  int32_t is_coarse)
{
    const int side = TM_SCENE_GLOW_CELL >> is_coarse;
    for (int column = 0; column < TM_GLOW_GRID_COLUMNS; column++, pixels += side) {
        int sum = 0;
        for (int line = 0; line < SAMPLES >> is_coarse; line++)
            for (int x = 0; x < side; x += side / SAMPLES)
                sum += wishes[pixels[line * step + x]];
        sums[column] = (uint16_t)(sum << is_coarse);
    }
}

static bool is_neutral(int level)
{
    return level >> 8 == TM_SCENE_GLOW_NEUTRAL;
}

static void fill_cell(const tm_glow_grid *grid, int column, int row)
{
    const uint16_t *top = &grid->levels[row * BELOW + column], *low = top + BELOW;
    if (is_neutral(top[0]) && is_neutral(top[1]) && is_neutral(low[0]) && is_neutral(low[1]))
        return;
    const int bits = CELL_BITS - grid->is_coarse, side = 1 << bits;
    const int across = (top[1] - top[0]) >> (bits - 2), down = (low[0] - top[0]) >> bits;
    const int twist = (low[1] - low[0] - top[1] + top[0] + side * side / 8) >> (2 * bits - 2);
    for (int y = 0; y < side && row * side + y < TM_SCENE_HEIGHT >> grid->is_coarse; y++) {
        uint8_t *pixel = &grid->pixels[(row * side + y) * TM_SCENE_WIDTH + column * side];
        for (int group = 0; group < side / GROUP; group++) {
            const uint8_t *table =
                grid->table + ((top[0] + y * down + group * (across + y * twist)) & 0xff00);
            for (int i = 0; i < GROUP; i++, pixel++)
                *pixel = table[*pixel];
        }
    }
}

void TmFillGlow(const tm_glow_grid *grid)
{
    for (int row = 0; row < TM_GLOW_GRID_ROWS; row++)
        for (int column = 0; column < TM_GLOW_GRID_COLUMNS; column++)
            fill_cell(grid, column, row);
}
