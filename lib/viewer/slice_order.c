#include "viewer/slice_order.h"

#include "base/sort.h"
#include "image/copper.h"
#include "image/modes.h"

#include <stdlib.h>

// Under six planes a move takes 16 pixels.
enum { PIXELS_A_MOVE = 16, REGISTERS = 32, MOVE_BYTES = 4, NEVER = UINT16_MAX };

typedef struct {
    uint32_t first_use, move;
} timed_move;

static bool may_run_late(const tm_bitmap *bitmap)
{
    return !bitmap->display.aga && !bitmap->display.hires && bitmap->display.mode != TM_MODE_DUAL &&
           bitmap->width <= TM_SCREEN_WIDTH;
}

static uint32_t first_use(const tm_bitmap *bitmap, size_t y, unsigned number)
{
    const unsigned mask = bitmap->display.mode == TM_MODE_EHB ? TM_EHB_REGISTERS - 1 : UINT8_MAX;
    for (uint32_t x = 0; x < bitmap->width; x++)
        if ((bitmap->indices[y * bitmap->width + x] & mask) == number)
            return x;
    return NEVER;
}

static int compare_moves(const void *a, const void *b)
{
    const timed_move *first = a, *second = b;
    if (first->first_use != second->first_use)
        return first->first_use < second->first_use ? -1 : 1;
    return (first->move > second->move) - (first->move < second->move);
}

static bool is_in_time(const tm_bitmap *bitmap, size_t y)
{
    const tm_palette *before = &bitmap->slices[tm_slice_before(bitmap->display, y)];
    timed_move moves[REGISTERS];
    size_t count = 0;
    for (unsigned i = 0; i < tm_bitmap_registers(bitmap); i++)
        if (!tm_same_rgb(before->colors[i], bitmap->slices[y].colors[i]))
            moves[count++] = (timed_move){first_use(bitmap, y, i), i};
    if (count && moves[0].move == 0)
        return false;
    tm_stable_sort(moves, count, sizeof *moves, compare_moves);
    for (size_t i = TM_SLICE_CHANGES; i < count; i++)
        if (moves[i].first_use < (i + 1 - TM_SLICE_CHANGES) * PIXELS_A_MOVE)
            return false;
    return true;
}

bool tm_slices_check_ordered(const tm_bitmap *bitmap, tm_error *error)
{
    if (tm_slices_check(bitmap, TM_SLICE_CHANGES, error))
        return true;
    if (!may_run_late(bitmap))
        return false;
    for (size_t y = 0; y < bitmap->height; y++)
        if (!is_in_time(bitmap, y))
            return TM_FAIL(
                error, "row %zu changes the border, or more colours than the copper has time for",
                y);
    return true;
}

void tm_slice_order(const tm_bitmap *bitmap, size_t y, uint8_t *moves, size_t count)
{
    if (count <= TM_SLICE_CHANGES || count > REGISTERS || !may_run_late(bitmap))
        return;
    timed_move timed[REGISTERS];
    for (size_t i = 0; i < count; i++) {
        const uint8_t *move = moves + i * MOVE_BYTES;
        timed[i] =
            (timed_move){first_use(bitmap, y, tm_load16(move) / 2U % REGISTERS), tm_load32(move)};
    }
    tm_stable_sort(timed, count, sizeof *timed, compare_moves);
    for (size_t i = 0; i < count; i++)
        tm_store32(moves + i * MOVE_BYTES, timed[i].move);
}
