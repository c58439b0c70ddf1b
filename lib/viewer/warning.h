#ifndef TM_VIEWER_WARNING_H
#define TM_VIEWER_WARNING_H

#include "base/buffer.h"

// Adds a formatted tm_error to a list of them.
#define TM_VIEWER_WARN(warnings, ...)                                                              \
    do {                                                                                           \
        tm_error warning;                                                                          \
        tm_error_set(&warning, __VA_ARGS__);                                                       \
        tm_put(warnings, &warning, sizeof warning);                                                \
    } while (0)

#endif
