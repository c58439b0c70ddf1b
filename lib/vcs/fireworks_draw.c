#include "vcs/fireworks.h"

enum {
    ROWS = TM_VCS_SKY_ROWS,
    BORDER = 8, // which HMOVE blanks
    SPARK_WIDTH = 2,
    COLUMN_WIDTH = 4,
    BALL_ON = 2,
};

typedef struct {
    uint8_t x, color; // an x of 0 for none
} spark;

static const uint8_t *hues_of(const tm_vcs_fireworks *show, uint32_t entry)
{
    return show->hues + (show->hue_highs[entry] << 8 | show->hue_lows[entry]);
}

// Each fragment takes its row, or the one below, or is left out.
static void plot(const tm_vcs_fireworks *show, uint32_t entry, uint32_t age, spark *sparks)
{
    const int radius = show->radii[age] - show->shrinks[entry];
    const uint8_t *xs = show->offsets + (size_t)(radius < 0 ? 0 : radius) * 2 * show->fragments;
    const uint8_t *ys = xs + show->fragments;
    for (int i = show->burning[age / 2] - 1; i >= 0; i--) {
        int row = (uint8_t)(show->rows[entry] + show->drops[age / 2] + ys[i] + 1);
        if (row >= ROWS)
            continue;
        row += sparks[row].x != 0;
        if (!sparks[row].x)
            sparks[row] = (spark){(uint8_t)(show->xs[entry] + xs[i]),
                                  hues_of(show, entry)[i] | show->brightness[age / 2]};
    }
}

static void draw_town(const tm_vcs_fireworks *show, int top, uint8_t color, tm_vcs_canvas *canvas)
{
    for (int line = 0; line < TM_VCS_TOWN_LINES; line++)
        for (int column = BORDER / COLUMN_WIDTH; column < TM_VCS_WIDTH / COLUMN_WIDTH; column++) {
            const int up = TM_VCS_TOWN_LINES - 1 - line;
            const bool is_built =
                show->town[tm_vcs_town_part(column)][up] & tm_vcs_town_bit(column);
            tm_vcs_span(canvas, column * COLUMN_WIDTH, top + line, COLUMN_WIDTH,
                        is_built ? color : show->glow[up]);
        }
}

static void draw_rocket(const tm_vcs_fireworks *show, uint32_t entry, uint32_t tick, int top,
                        tm_vcs_canvas *canvas)
{
    const int head = show->rows[entry] + show->climb[tick];
    for (int line = 2 * head + 1; line < 2 * ROWS; line++) {
        const uint8_t color = show->rocket[head + ROWS - 1 - (line - 1) / 2];
        if (color & BALL_ON)
            tm_vcs_span(canvas, show->xs[entry], top + line, SPARK_WIDTH, color);
    }
}

void tm_vcs_fireworks_draw(const tm_vcs_fireworks *show, uint32_t frame, tm_vcs_canvas *canvas)
{
    if (!frame--)
        return;
    const uint32_t tick = frame % show->period, older = frame / show->period % show->shells;
    const int top = (tm_vcs_lines(show->tv) - TM_VCS_NTSC_LINES) / 2 + 2;
    spark sparks[ROWS + 1] = {0};
    plot(show, older + 1, tick, sparks);
    plot(show, older, tick + show->period, sparks);
    for (int line = 0; line < 2 * ROWS; line++) {
        const int up = ROWS - 1 - line / 2;
        const spark star = {show->stars[up + 1],
                            show->twinkles[(int)(frame / 8 % TM_VCS_TWINKLES) + up + 1]};
        const spark shown = sparks[line / 2].x ? sparks[line / 2] : star;
        tm_vcs_span(canvas, BORDER, top + line, TM_VCS_WIDTH - BORDER, show->sky[up]);
        tm_vcs_span(canvas, shown.x, top + line, shown.x ? SPARK_WIDTH : 0, shown.color);
    }
    draw_rocket(show, older + 2, tick, top, canvas);
    tm_vcs_span(canvas, BORDER, top + 2 * ROWS, TM_VCS_WIDTH - BORDER, show->sky[0]);
    draw_town(show, top + 2 * ROWS + 1,
              show->flashes[tick] ? show->flashes[tick] | hues_of(show, older + 1)[0] : 0, canvas);
}
