#include "polar/player.h"

#include "image/edit.h"
#include "polar/table.h"

#include <stdlib.h>

enum { ONE = TM_POLAR_ONE };

typedef struct {
    const uint8_t *file;
    uint32_t angles, steps;
    uint32_t *rows; // for each step of the radius, where its row is in the file
} player;

// Returns the fraction of a row that is left to add to each V.
static uint32_t aim_log(const player *p, uint32_t zoom, bool coarse)
{
    const uint32_t depth =
        (uint32_t)((uint64_t)zoom * tm_load32(p->file + TM_POLAR_AT_OCTAVE_ROWS) / ONE);
    const uint32_t loop_rows = tm_load32(p->file + TM_POLAR_AT_LOOP_ROWS);
    const uint8_t *levels = p->file + TM_POLAR_AT_LEVELS;
    uint32_t step = 0;
    for (size_t ring = 0; ring < TM_POLAR_LOG_LEVELS; ring++) {
        // Larger pixels want larger texels, and only a loop has every row of every level.
        const size_t level = TM_MIN(ring + (coarse && loop_rows), TM_POLAR_LOG_LEVELS - 1);
        for (; step < tm_load32(levels + ring * TM_POLAR_LEVEL_BYTES + 4); step++) {
            const uint32_t row = step + depth / ONE;
            p->rows[step] = tm_load32(levels + level * TM_POLAR_LEVEL_BYTES) +
                            ((loop_rows ? row % loop_rows : row) >> level) * p->angles;
        }
    }
    return depth % ONE;
}

// Two to the power of minus `fraction`, by a cubic that is within 0.02%.
static uint32_t shrink(uint32_t fraction)
{
    return ONE - fraction * (45319 - fraction * (15144 - fraction * 2593 / ONE) / ONE) / ONE;
}

static uint32_t aim_linear(const player *p, uint32_t zoom)
{
    const size_t level = TM_POLAR_AT_LEVELS + zoom / ONE * TM_POLAR_LEVEL_BYTES;
    const uint32_t half_step = shrink(zoom % ONE);
    for (uint32_t step = 0; step < p->steps; step++)
        p->rows[step] = tm_load32(p->file + level) +
                        ((2 * step + 1) * half_step >> TM_POLAR_SCALE_BITS) * p->angles;
    return 0;
}

// Sets a pixel, and the one opposite it.
static void put_opposites(const player *p, uint32_t u, uint32_t v, size_t at, tm_bitmap *frame)
{
    const uint8_t *row = p->file + p->rows[v / ONE];
    frame->indices[tm_bitmap_area(frame) - 1 - at] = row[(u / ONE + p->angles / 2) % p->angles];
    // A middle row is both the top's and the bottom's, and the routine writes the bottom's last.
    if (at / frame->width < frame->height / 2)
        frame->indices[at] = row[u / ONE % p->angles];
}

static void draw_pieces(const player *p, const uint8_t *bytes, uint32_t u_offset, uint32_t v_offset,
                        tm_bitmap *frame)
{
    const size_t width = frame->width;
    for (size_t x = 0; x < width / 2; x++)
        for (size_t y = 0; 2 * y < frame->height; bytes += TM_POLAR_COLUMN_PIECE_BYTES) {
            const tm_polar_piece piece = tm_polar_piece_read(bytes, p->angles);
            for (uint32_t i = 0; i < piece.length && 2 * y < frame->height; i++, y++) {
                const uint32_t u = (uint32_t)piece.u + i * (uint32_t)piece.u_step,
                               v = (uint32_t)piece.v + i * (uint32_t)piece.v_step + v_offset;
                put_opposites(p, u + u_offset, v, y * width + x, frame);
                put_opposites(p, tm_polar_mirrored(u, p->angles) + u_offset, v,
                              y * width + width - 1 - x, frame);
            }
        }
}

bool tm_polar_draw(tm_bytes file, tm_polar_view view, tm_bitmap *frame, tm_error *error)
{
    player p = {file.data,
                1U << (tm_load16(file.data + TM_POLAR_AT_ANGLE_BITS) - TM_POLAR_IN_COLUMNS),
                tm_load16(file.data + TM_POLAR_AT_STEPS), NULL};
    p.rows = calloc(p.steps, sizeof *p.rows);
    if (!p.rows)
        return TM_FAIL_MEMORY(error);
    const bool ok =
        tm_bitmap_create(frame, tm_load16(file.data + TM_POLAR_AT_WIDTH) >> view.coarse,
                         tm_load16(file.data + TM_POLAR_AT_HEIGHT) >> view.coarse, 8, error);
    if (ok) {
        const uint32_t end = tm_load32(file.data + TM_POLAR_AT_END);
        const uint32_t zoom =
            tm_load32(file.data + TM_POLAR_AT_LOOP_ROWS) ? view.zoom % end : TM_MIN(view.zoom, end);
        const uint32_t fraction = tm_load32(file.data + TM_POLAR_AT_OCTAVE_ROWS)
                                      ? aim_log(&p, zoom, view.coarse)
                                      : aim_linear(&p, zoom);
        const uint8_t *table = file.data + tm_load32(file.data + TM_POLAR_AT_PIECES);
        draw_pieces(&p, view.coarse ? file.data + tm_load32(table) : table + 4,
                    view.angle * p.angles, fraction, frame);
        frame->display.aga = true;
        frame->palette.count = TM_PALETTE_MAX_COLORS;
        for (size_t i = 0; i < TM_PALETTE_MAX_COLORS; i++) {
            const uint8_t *color = file.data + TM_POLAR_AT_PALETTE + 4 * i;
            frame->palette.colors[i] = (tm_rgba){color[1], color[2], color[3], TM_OPAQUE};
        }
    }
    free(p.rows);
    return ok;
}

bool tm_polar_show(tm_bytes file, tm_polar_view view, tm_picture *frame, tm_error *error)
{
    tm_bitmap bitmap;
    if (!tm_polar_draw(file, view, &bitmap, error))
        return false;
    bool ok = tm_bitmap_render(&bitmap, frame, error);
    if (ok && view.coarse &&
        !tm_picture_resize(frame, 2 * bitmap.width, 2 * bitmap.height, TM_FILTER_NEAREST, error)) {
        tm_picture_free(frame);
        ok = false;
    }
    tm_bitmap_free(&bitmap);
    return ok;
}
