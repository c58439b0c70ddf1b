// A function that can fail returns false and leaves the reason in a tm_error.
#ifndef TM_BASE_ERROR_H
#define TM_BASE_ERROR_H

#include <stdbool.h>

// To MinGW, `printf` means Microsoft's, although it calls its own.
#if defined(__MINGW32__) && !defined(__clang__)
#define TM_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define TM_PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif
#define TM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// One line in the form "what is wrong; what to do". The command adds its name and the file's.
typedef struct {
    char message[1024];
} tm_error;

TM_PRINTF(2, 3) void tm_error_set(tm_error *error, const char *format, ...);

// Puts "PLACE: " before the message.
TM_PRINTF(2, 3) void tm_error_place(tm_error *error, const char *format, ...);

// For `return TM_FAIL(error, "...")`. Macros, so that the analyser sees the result.
#define TM_FAIL(...) (tm_error_set(__VA_ARGS__), false)
#define TM_FAIL_AT(...) (tm_error_place(__VA_ARGS__), false)
#define TM_FAIL_MEMORY(error) TM_FAIL(error, "out of memory")

#endif
