#include "palette/noise.h"

#include "base/random.h"
#include "palette/bayer.h"

#include <math.h>

enum { SIDE = TM_PATTERN_SIDE, CELLS = SIDE * SIDE };

static const unsigned bayer_bits[TM_DITHERS] = {[TM_DITHER_BAYER_2] = TM_BAYER_2X2,
                                                [TM_DITHER_BAYER] = TM_BAYER_4X4,
                                                [TM_DITHER_BAYER_8] = TM_BAYER_8X8};

// These have two phases, which swap with each step across, down, or both.
static const struct {
    unsigned across, down;
} swaps[TM_DITHERS] = {
    [TM_DITHER_CHECKER] = {1, 1}, [TM_DITHER_LINES] = {0, 1}, [TM_DITHER_COLUMNS] = {1, 0}};

static void make_two_phases(uint8_t *thresholds, unsigned across, unsigned down)
{
    for (unsigned cell = 0; cell < CELLS; cell++)
        thresholds[cell] = (cell % SIDE * across + cell / SIDE * down) % 2 ? TM_THRESHOLDS * 3 / 4
                                                                           : TM_THRESHOLDS / 4;
}

static void make_bayer(uint8_t *thresholds, unsigned bits)
{
    for (unsigned cell = 0; cell < CELLS; cell++)
        thresholds[cell] =
            (uint8_t)(tm_bayer_share(bits, cell % SIDE, cell / SIDE) * TM_THRESHOLDS);
}

// Each dot in turn goes into the largest void among the earlier ones, on a torus. A little noise
// keeps the first dots from forming a grid.
static void make_blue_noise(uint8_t *thresholds)
{
    enum { REACH = 8, PEAK = 1 << 20, TAKEN = 1 << 29 };
    const double spread = 2 * 1.7 * 1.7;
    int32_t crowding[CELLS], bump[2 * REACH * REACH + 1];
    for (size_t square = 0; square < TM_COUNT(bump); square++)
        bump[square] = (int32_t)lround(PEAK * exp(-(double)square / spread));
    tm_random random = {1};
    for (size_t cell = 0; cell < CELLS; cell++)
        crowding[cell] = (int32_t)tm_random_below(&random, PEAK / 64);

    for (unsigned rank = 0; rank < CELLS; rank++) {
        int emptiest = 0;
        for (int cell = 1; cell < CELLS; cell++)
            emptiest = crowding[cell] < crowding[emptiest] ? cell : emptiest;
        thresholds[emptiest] = (uint8_t)(rank * TM_THRESHOLDS / CELLS);
        crowding[emptiest] += TAKEN;
        for (int dy = -REACH; dy <= REACH; dy++)
            for (int dx = -REACH; dx <= REACH; dx++)
                crowding[(emptiest / SIDE + dy + SIDE) % SIDE * SIDE +
                         (emptiest + dx + SIDE) % SIDE] += bump[dx * dx + dy * dy];
    }
}

bool tm_noise_create(tm_noise *noise, tm_dithering dithering, size_t width, tm_error *error)
{
    const tm_dither method = dithering.method;
    const bool has_two_phases = swaps[method].across || swaps[method].down;
    *noise = (tm_noise){
        .strength = dithering.strength ? (int32_t)dithering.strength : TM_DEFAULT_STRENGTH,
        .is_ordered = method == TM_DITHER_BLUE_NOISE || bayer_bits[method] || has_two_phases};
    if (method == TM_DITHER_BLUE_NOISE)
        make_blue_noise((uint8_t *)noise->thresholds);
    else if (has_two_phases)
        make_two_phases((uint8_t *)noise->thresholds, swaps[method].across, swaps[method].down);
    else if (noise->is_ordered)
        make_bayer((uint8_t *)noise->thresholds, bayer_bits[method]);
    return tm_diffusion_create(&noise->diffusion, method, noise->strength, 100, width, error);
}

void tm_noise_free(tm_noise *noise)
{
    tm_diffusion_free(&noise->diffusion);
}

static uint8_t shifted(uint8_t sample, int offset)
{
    return (uint8_t)TM_MAX(0, TM_MIN(sample + offset, 255));
}

tm_rgba tm_noise_shift(const tm_noise *noise, size_t x, size_t y, tm_rgba color, int step)
{
    if (!noise->is_ordered)
        return color;
    const int centred = 2 * (int)tm_noise_threshold(noise, x, y) + 1 - TM_THRESHOLDS;
    const int offset = (int)lround(centred * step * noise->strength / (200.0 * TM_THRESHOLDS));
    return (tm_rgba){shifted(color.r, offset), shifted(color.g, offset), shifted(color.b, offset),
                     color.a};
}
