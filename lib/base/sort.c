// A merge sort.
#include "base/sort.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t size;
    int (*compare)(const void *a, const void *b);
    uint8_t *spare; // for half of the items, or NULL
} sorter;

static void merge(const sorter *s, uint8_t *out, uint8_t *right, const uint8_t *end)
{
    const size_t left_bytes = (size_t)(right - out);
    const uint8_t *left = memcpy(s->spare, out, left_bytes), *left_end = left + left_bytes;
    for (; left < left_end && right < end; out += s->size)
        if (s->compare(left, right) <= 0) {
            memcpy(out, left, s->size);
            left += s->size;
        } else {
            memcpy(out, right, s->size);
            right += s->size;
        }
    memcpy(out, left, (size_t)(left_end - left));
}

// Slow, but it needs no memory.
static void insert(const sorter *s, uint8_t *first, uint8_t *right, const uint8_t *end)
{
    for (; right < end; right += s->size)
        for (uint8_t *item = right; item > first && s->compare(item - s->size, item) > 0;
             item -= s->size)
            for (uint8_t *low = item - s->size; low < item; low++) {
                const uint8_t kept = *low;
                *low = low[s->size];
                low[s->size] = kept;
            }
}

static void sort(const sorter *s, uint8_t *items, size_t count)
{
    if (count < 2)
        return;
    uint8_t *right = items + count / 2 * s->size;
    sort(s, items, count / 2);
    sort(s, right, count - count / 2);
    (s->spare ? merge : insert)(s, items, right, items + count * s->size);
}

void tm_stable_sort(void *items, size_t count, size_t size,
                    int (*compare)(const void *a, const void *b))
{
    max_align_t small[32];
    const size_t half = count / 2 * size;
    void *large = half > sizeof small ? malloc(half) : NULL;
    sort(&(sorter){size, compare, half > sizeof small ? large : small}, items, count);
    free(large);
}
