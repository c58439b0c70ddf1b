#include "c2p_tables/cost.h"

#include "machine/bus.h"

static void add_pass(tm_c2p_cost *cost, unsigned passes, uint32_t words, uint32_t rows)
{
    cost->slots += passes * words * rows * TM_BLIT_MERGE_SLOTS;
    cost->blits += passes * ((rows + TM_BLIT_MOST_ROWS - 1) / TM_BLIT_MOST_ROWS);
}

tm_c2p_cost tm_c2p_cost_of(tm_chunky_format format, unsigned planes, uint32_t width, uint32_t rows)
{
    const uint32_t groups = width / TM_CHUNKY_GROUP * rows;
    tm_c2p_cost cost = {0, 0};
    add_pass(&cost, format == TM_WORDS_1X1, 2, 4 * groups);
    add_pass(&cost, format == TM_WORDS_1X1 || format == TM_WORDS_2X2, 1, 4 * groups);
    add_pass(&cost, (planes + 1) / 2 * (format == TM_PAIRS_2X2 ? 1 : 2), 1, groups);
    add_pass(&cost, planes, width / TM_CHUNKY_GROUP, rows);
    return cost;
}

tm_uv_picture_cost tm_uv_picture_cycles(const tm_uv_shape *shape, unsigned planes, bool mirrored,
                                        uint32_t code_cycles)
{
    const tm_uv_mode *mode = shape->mode;
    const uint32_t width = shape->view_width * mode->wide,
                   rows = shape->view_rows * (mirrored ? 2 : 1);
    const unsigned row_slots =
        mode->high > 1 ? 2 * (TM_COPPER_WAIT_SLOTS + 2 * TM_COPPER_MOVE_SLOTS) : 0;
    // What would not fit on a screen is shown only in part.
    const uint32_t shown_rows = TM_MIN(rows, 256 / mode->high);
    const tm_bus_display display = {TM_MIN(width, 320), shown_rows * mode->high, planes,
                                    shown_rows * row_slots};
    const tm_c2p_cost cost = tm_c2p_cost_of(mode->format, planes, width, shape->view_rows);
    const uint32_t cpu_cycles = code_cycles + cost.blits * TM_QUEUED_BLIT_CYCLES;
    return (tm_uv_picture_cost){
        (uint32_t)tm_bus_cycles(display, cpu_cycles, cost.slots),
        (uint32_t)tm_bus_cycles_in_borders(display, cpu_cycles, cost.slots)};
}
