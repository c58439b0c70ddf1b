// An order is a set of n points, (gap, step), one to a row and a column. A pixel's error is how far
// the count of points in the rectangle before it is from that rectangle's share: a discrepancy.
// Exchanging two points changes only the rectangle between them, which makes annealing quick.
#include "zoomer/order.h"

#include "base/bytes.h"
#include "base/random.h"

#include <stdlib.h>
#include <string.h>

const char *const tm_order_names[] = {"search", "greedy", NULL};

enum { MOVES_PER_GAP = 12000, FARTHEST_MOVE = 16 };

// The error of the even column after a gap, and of the gap's own if it is `present`, in units of
// (1/2n pixel) squared. `filled` counts the filled gaps up to and including this one.
static inline int64_t gap_cost(int n, int step, int gap, int filled, bool present)
{
    const int place = gap + 1 + filled;
    const int64_t even = 2 * (n * filled - (gap + 1) * step), odd = even + step - n;
    return (place <= n ? even * even : 0) + (present && place <= n + 1 ? odd * odd : 0);
}

static int64_t step_cost(int n, int step, const bool *present)
{
    int64_t sum = 0;
    for (int gap = 0, filled = 0; gap + filled < n; gap++) {
        filled += present[gap];
        sum += gap_cost(n, step, gap, filled, present[gap]);
    }
    return sum;
}

static int64_t order_cost(const tm_zoom_order *order)
{
    const int n = (int)order->length;
    bool present[TM_ZOOM_LONGEST_SIDE] = {0};
    int64_t sum = 0;
    for (int step = 1; step <= n; step++) {
        present[order->gaps[step - 1]] = true;
        sum += step_cost(n, step, present);
    }
    return sum;
}

double tm_zoom_order_squares(const tm_zoom_order *order)
{
    return (double)order_cost(order) / (4.0 * order->length * order->length);
}

void tm_zoom_order_greedy(tm_zoom_order *order, unsigned length)
{
    const int n = (int)length;
    bool present[TM_ZOOM_LONGEST_SIDE] = {0};
    *order = (tm_zoom_order){.length = length};
    for (int step = 1; step <= n; step++) {
        int64_t least = INT64_MAX;
        for (int gap = n - 1; gap >= 0; gap--) {
            if (present[gap])
                continue;
            present[gap] = true;
            const int64_t cost = step_cost(n, step, present);
            present[gap] = false;
            if (cost < least) {
                least = cost;
                order->gaps[step - 1] = (uint16_t)gap;
            }
        }
        present[order->gaps[step - 1]] = true;
    }
}

typedef struct {
    int n;
    uint16_t *gaps;
    int steps[TM_ZOOM_LONGEST_SIDE];                                // by gap
    int16_t filled[TM_ZOOM_LONGEST_SIDE + 1][TM_ZOOM_LONGEST_SIDE]; // by step and gap
} annealer;

// Two gaps that are to change steps, and the rectangle in which the counts then move by `change`.
typedef struct {
    int inner, outer, first_step, end_step, change;
} exchange;

static exchange exchange_of(const annealer *state, int a, int b)
{
    const int inner = TM_MIN(a, b), outer = TM_MAX(a, b);
    const int s = state->steps[inner], t = state->steps[outer];
    return (exchange){inner, outer, TM_MIN(s, t), TM_MAX(s, t), s < t ? -1 : 1};
}

static int64_t exchange_cost(const annealer *state, exchange move)
{
    const int n = state->n;
    int64_t sum = 0;
    for (int step = move.first_step; step < move.end_step; step++) {
        const int16_t *filled = state->filled[step];
        for (int gap = move.inner; gap <= move.outer && gap + filled[gap] <= n + 1; gap++) {
            const bool present = state->steps[gap] <= step;
            const bool moves = gap == move.inner || gap == move.outer;
            const int after = filled[gap] + (gap < move.outer ? move.change : 0);
            sum += gap_cost(n, step, gap, after, present != moves) -
                   gap_cost(n, step, gap, filled[gap], present);
        }
    }
    return sum;
}

static void apply(annealer *state, exchange move)
{
    for (int step = move.first_step; step < move.end_step; step++)
        for (int gap = move.inner; gap < move.outer; gap++)
            state->filled[step][gap] = (int16_t)(state->filled[step][gap] + move.change);
    const int s = state->steps[move.inner], t = state->steps[move.outer];
    state->steps[move.inner] = t;
    state->steps[move.outer] = s;
    state->gaps[t - 1] = (uint16_t)move.inner;
    state->gaps[s - 1] = (uint16_t)move.outer;
}

// Two gaps that are close in place or in time, with a small rectangle between them.
static exchange propose(const annealer *state, tm_random *random)
{
    const int n = state->n;
    for (;;) {
        const int from = (int)tm_random_below(random, (uint32_t)n);
        const int to = from + 1 + (int)tm_random_below(random, FARTHEST_MOVE);
        if (to >= n)
            continue;
        const exchange move = tm_random_below(random, 2)
                                  ? exchange_of(state, from, to)
                                  : exchange_of(state, state->gaps[from], state->gaps[to]);
        if ((move.outer - move.inner) * (move.end_step - move.first_step) <= n)
            return move;
    }
}

static void anneal(annealer *state, tm_zoom_order *best)
{
    tm_zoom_order order = *best;
    const int n = state->n = (int)order.length;
    state->gaps = order.gaps;
    for (int step = 1; step <= n; step++) {
        state->steps[order.gaps[step - 1]] = step;
        for (int gap = 0; gap < n; gap++)
            state->filled[step][gap] =
                (int16_t)(state->filled[step - 1][gap] + (gap >= order.gaps[step - 1]));
    }

    tm_random random = {order.length};
    const int64_t moves = (int64_t)MOVES_PER_GAP * n;
    const int64_t hottest = (int64_t)4 * n * n * n / 53; // n/53 square pixels, found by trial
    int64_t above_best = 0;
    for (int64_t left = moves; left > 0; left--) {
        const exchange move = propose(state, &random);
        const int64_t cost = exchange_cost(state, move);
        // Leading zeros fall off exponentially, and need no logarithm that hosts may round apart.
        const uint32_t dice = tm_random_next(&random);
        const int64_t luck = 256 * __builtin_clz(dice | 1) + (int)(dice & 255);
        if (cost > hottest * left / moves * luck / 256)
            continue;
        apply(state, move);
        above_best += cost;
        if (above_best < 0) {
            above_best = 0;
            *best = order;
        }
    }
    state->gaps = NULL;
}

bool tm_zoom_order_improve(tm_zoom_order *order, tm_error *error)
{
    if (order->length < 2)
        return true;
    annealer *state = calloc(1, sizeof *state);
    if (!state)
        return TM_FAIL_MEMORY(error);
    anneal(state, order);
    free(state);
    return true;
}
