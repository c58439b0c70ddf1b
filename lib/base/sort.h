// Like qsort, but equal items keep their order, so that every system gives the same result.
#ifndef TM_BASE_SORT_H
#define TM_BASE_SORT_H

#include <stddef.h>

// `items` may be NULL if there are none.
void tm_stable_sort(void *items, size_t count, size_t size,
                    int (*compare)(const void *a, const void *b));

#endif
