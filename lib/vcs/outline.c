#include "vcs/outline.h"

enum { LEFT = 16, OBJECT = 8, BLOCK = 4 }; // PF1 begins at LEFT

const tm_vcs_art_limits tm_vcs_outline_limits = {1, TM_VCS_OUTLINE_WIDTH,
                                                 TM_VCS_OUTLINE_MOST_LINES};

static uint8_t mirrored(unsigned bits)
{
    unsigned result = 0;
    for (int i = 0; i < 8; i++)
        result = result << 1 | (bits >> i & 1);
    return (uint8_t)result;
}

static void encode(const tm_vcs_outline_line *line, const tm_vcs_outline_line *next,
                   uint8_t *values)
{
    values[TM_VCS_OUTLINE_DETAIL] = mirrored(line->detail);
    values[TM_VCS_OUTLINE_PF1] = mirrored(line->blocks);
    values[TM_VCS_OUTLINE_PF2] = (uint8_t)(line->blocks >> 8);
    values[TM_VCS_OUTLINE_PLAYER] = tm_vcs_move(next->player - line->player);
    values[TM_VCS_OUTLINE_MISSILE] = tm_vcs_move(next->missile - line->missile);
    values[TM_VCS_OUTLINE_BALL] = tm_vcs_move(next->ball - line->ball);
}

bool tm_vcs_outline_make(const tm_vcs_art *art, int scroller, tm_vcs_outline *outline,
                         tm_error *error)
{
    uint64_t ink[TM_VCS_OUTLINE_MOST_LINES] = {0};
    uint8_t colors[TM_VCS_OUTLINE_MOST_LINES];
    for (int y = 0; y < art->height; y++) {
        if (!tm_vcs_art_line_ink(art, y, &colors[y], error))
            return false;
        for (int x = 0; x < art->width; x++)
            ink[y] |= (uint64_t)tm_vcs_art_is_ink(art, x, y, 0) << x;
    }
    tm_vcs_outline_plan plan;
    if (!tm_vcs_outline_search(ink, art->height, scroller, &plan, error))
        return false;
    *outline = (tm_vcs_outline){.height = plan.height,
                                .band = plan.band,
                                .first = plan.first,
                                .player = LEFT + plan.lines[0].player,
                                .missile = LEFT + plan.lines[0].missile,
                                .ball = LEFT + plan.lines[0].ball};
    for (int y = 0; y < plan.height; y++)
        encode(&plan.lines[y], &plan.lines[TM_MIN(y + 1, plan.height - 1)], outline->values[y]);
    for (int y = 0; y < art->height; y++)
        outline->values[plan.first + y][TM_VCS_OUTLINE_COLOR] = colors[y];
    return true;
}

void tm_vcs_outline_draw(const tm_vcs_outline *outline, int top, tm_vcs_canvas *canvas)
{
    int player = outline->player, missile = outline->missile, ball = outline->ball;
    for (int y = 0; y < outline->height; y++) {
        const uint8_t *values = outline->values[y], color = values[TM_VCS_OUTLINE_COLOR];
        if (y == outline->band + TM_VCS_BAND - TM_VCS_BAND_AFTER)
            player = LEFT + TM_VCS_PLAYER_RETURN;
        tm_vcs_pattern(canvas, LEFT, top + y, values[TM_VCS_OUTLINE_PF1], BLOCK, color);
        tm_vcs_pattern(canvas, LEFT + 8 * BLOCK, top + y, mirrored(values[TM_VCS_OUTLINE_PF2]),
                       BLOCK, color);
        tm_vcs_span(canvas, ball, top + y, OBJECT, color);
        tm_vcs_span(canvas, missile, top + y, OBJECT, 0);
        tm_vcs_pattern(canvas, player, top + y, values[TM_VCS_OUTLINE_DETAIL], 1, 0);
        player += tm_vcs_moved(values[TM_VCS_OUTLINE_PLAYER]);
        missile += tm_vcs_moved(values[TM_VCS_OUTLINE_MISSILE]);
        ball += tm_vcs_moved(values[TM_VCS_OUTLINE_BALL]);
    }
}
