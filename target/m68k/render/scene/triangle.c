// Splits a triangle into two trapezoids. A pixel is drawn if its centre is inside, or on a left or
// top edge, and takes its values from that centre.
#include "fill.h"

enum {
    TO_FIXED = 16 - TM_SCENE_SUBPIXEL_BITS,
    FIXED_ONE = 1 << 16,
};

// In 16.16, where the divisor has been shifted into a word. It wraps round on a sliver.
static inline uint32_t ratio(int32_t dividend, int shift, uint16_t divisor)
{
    const uint32_t size = (uint32_t)__builtin_abs(dividend) >> shift;
    const uint32_t result = size < FIXED_ONE
                                ? (size << 16) / divisor
                                : (size / divisor << 16) + (size % divisor << 16) / divisor;
    return dividend < 0 ? -result : result;
}

// Returns the edge's place on its first row, which it must have, so that the top word is a pixel.
static inline uint32_t start_edge(const tm_scene_corner *from, const tm_scene_corner *to,
                                  uint32_t *step)
{
    const int16_t row = tm_scene_first_row(from->screen);
    int32_t slope;
    const int32_t x = tm_scene_start_edge(from->screen, to->screen, &slope);
    *step = (uint32_t)slope + TM_SCENE_WIDTH * FIXED_ONE;
    return (uint32_t)x + ((uint32_t)(row * TM_SCENE_WIDTH - TM_FILL_MIDDLE) << 16);
}

static void start_left(tm_trapezoid *shape, int32_t value_count, const uint32_t *straight_down,
                       const tm_scene_corner *from, const tm_scene_corner *to)
{
    shape->left = start_edge(from, to, &shape->left_step);
    const int16_t row = tm_scene_first_row(from->screen);
    const int32_t column = (int16_t)(shape->left >> 16) + TM_FILL_MIDDLE - row * TM_SCENE_WIDTH;
    const uint32_t right =
        (uint32_t)(column * TM_SCENE_SUBPIXELS + TM_SCENE_HALF_PIXEL - from->screen.x);
    const uint32_t below =
        (uint32_t)(row * TM_SCENE_SUBPIXELS + TM_SCENE_HALF_PIXEL - from->screen.y);
    const uint32_t columns = (uint32_t)((int16_t)(shape->left_step >> 16) - TM_SCENE_WIDTH);
    for (int32_t i = 0; i < value_count; i++) {
        const uint32_t across = shape->across[i], down = straight_down[i];
        shape->values[i] = ((uint32_t)from->values[i] << TO_FIXED) +
                           (uint32_t)((int32_t)across >> TM_SCENE_SUBPIXEL_BITS) * right +
                           (uint32_t)((int32_t)down >> TM_SCENE_SUBPIXEL_BITS) * below;
        shape->down[i] = down + across * columns;
    }
}

#define SORT_BY_Y(upper, lower)                                                                    \
    if ((upper)->screen.y > (lower)->screen.y) {                                                   \
        const tm_scene_corner *held = (upper);                                                     \
        (upper) = (lower);                                                                         \
        (lower) = held;                                                                            \
    }

void tm_scene_triangle(tm_trapezoid *shape, tm_filler *fill, int32_t value_count,
                       const tm_scene_corner *a, const tm_scene_corner *b, const tm_scene_corner *c)
{
    SORT_BY_Y(a, b)
    SORT_BY_Y(b, c)
    SORT_BY_Y(a, b)
    const int16_t top = tm_scene_first_row(a->screen), middle = tm_scene_first_row(b->screen),
                  bottom = tm_scene_first_row(c->screen);
    if (top == bottom)
        return;
    const int16_t b_x = (int16_t)(b->screen.x - a->screen.x),
                  b_y = (int16_t)(b->screen.y - a->screen.y);
    const int16_t c_x = (int16_t)(c->screen.x - a->screen.x),
                  c_y = (int16_t)(c->screen.y - a->screen.y);
    const int32_t area = b_x * c_y - c_x * b_y;
    if (!area)
        return;

    const bool bends_left = area < 0;
    const uint32_t size = (uint32_t)__builtin_abs(area);
    const int shift = size < FIXED_ONE ? 0 : 16 - __builtin_clz(size);
    const uint16_t divisor = (uint16_t)(size >> shift);
    uint32_t down[3];
    shape->values[1] = shape->down[1] = shape->across[1] = 0;
    for (int32_t i = 0; i < value_count; i++) {
        const int16_t to_b = (int16_t)(b->values[i] - a->values[i]);
        const int16_t to_c = (int16_t)(c->values[i] - a->values[i]);
        const int32_t by_x = to_b * c_y - to_c * b_y, by_y = to_c * b_x - to_b * c_x;
        shape->across[i] = ratio(bends_left ? -by_x : by_x, shift, divisor);
        down[i] = ratio(bends_left ? -by_y : by_y, shift, divisor);
    }

    if (bends_left)
        shape->right = start_edge(a, c, &shape->right_step);
    else
        start_left(shape, value_count, down, a, c);
    for (int half = 0; half < 2; half++, a = b, b = c) {
        shape->rows = half ? bottom - middle : middle - top;
        if (!shape->rows)
            continue;
        if (bends_left)
            start_left(shape, value_count, down, a, b);
        else
            shape->right = start_edge(a, b, &shape->right_step);
        fill(shape);
    }
}
