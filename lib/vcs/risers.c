#include "vcs/risers.h"

#include "vcs/outline.h"

enum { SPRITES = 3, SIDE = 8, MOST_LINES = 16, MIDDLE = 120 };

// Each sprite has a stretch of the period. Its colour is set within the first two lines. Near the
// end come four lines with a quarter of the way to the next lane, of which the kernel reads two.
enum { STRETCH = TM_VCS_RISER_PERIOD / SPRITES, FIRST_SHAPE = 2, FIRST_MOVE = 20, MOVES = 4 };
static const int lanes[SPRITES] = {-12, 12, 0};

const tm_vcs_art_limits tm_vcs_riser_limits = {1, SPRITES *SIDE, MOST_LINES};

void tm_vcs_riser_hearts(const tm_vcs_palette *palette, tm_vcs_art *art)
{
    static const uint8_t large[] = {0x44, 0xee, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe,
                                    0x7c, 0x7c, 0x38, 0x38, 0x10, 0x10},
                         small[TM_COUNT(large)] = {0x28, 0x7c, 0x7c, 0x7c, 0x7c, 0x38, 0x38, 0x10};
    static const tm_rgba colors[SPRITES] = {
        {215, 85, 95, TM_OPAQUE}, {245, 145, 225, TM_OPAQUE}, {255, 145, 150, TM_OPAQUE}};
    *art = (tm_vcs_art){.width = SPRITES * SIDE, .height = TM_COUNT(large)};
    for (int i = 0; i < SPRITES; i++)
        for (int y = 0; y < art->height; y++)
            tm_vcs_pattern(&art->canvas, i * SIDE, y, i == 1 ? small[y] : large[y], 1,
                           tm_vcs_nearest(palette, colors[i]));
}

bool tm_vcs_risers_make(const tm_vcs_art *art, tm_vcs_risers *risers, tm_error *error)
{
    for (int i = 0; i < SPRITES; i++) {
        const int left = i % ((art->width + SIDE - 1) / SIDE) * SIDE;
        const int next = lanes[(i + 1) % SPRITES], quarter = (next - lanes[i]) / MOVES;
        uint8_t color;
        if (!tm_vcs_art_ink(art, (tm_rectangle){(uint32_t)left, 0, SIDE, MOST_LINES}, 0,
                            "give each sprite of 8 columns one colour on black", &color, error))
            return false;
        for (int y = 0; y < STRETCH; y++) {
            const int at = i * STRETCH + y, moves_left = FIRST_MOVE + MOVES - y;
            const int reads_left = TM_MIN(TM_MAX(moves_left + 1, 0), MOVES) / 2;
            risers->shapes[at] = tm_vcs_art_bits(art, left, y - FIRST_SHAPE, 0);
            risers->colors[at] = color;
            risers->moves[at] = tm_vcs_move(y >= FIRST_MOVE && moves_left > 0 ? quarter : 0);
            risers->half_ways[at] = tm_vcs_move(next / 2 - reads_left * quarter);
        }
    }
    return true;
}

void tm_vcs_risers_draw(const tm_vcs_risers *risers, int phase, int top, int count,
                        tm_vcs_canvas *canvas)
{
    int x = MIDDLE + 2 * tm_vcs_moved(risers->half_ways[phase % TM_VCS_RISER_PERIOD]);
    for (int y = 0; y < count; y++) {
        const int at = (phase + y) % TM_VCS_RISER_PERIOD;
        tm_vcs_pattern(canvas, x, top + y, risers->shapes[at], 1, risers->colors[at]);
        x += tm_vcs_moved(risers->moves[(phase + y - y % 2) % TM_VCS_RISER_PERIOD]);
    }
}
