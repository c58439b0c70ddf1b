// Option values that have several pieces.
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include <stdint.h>

// Returns how many numbers there are, or 0 if the text is not a list of at most `most`.
unsigned cli_parse_list(const char *text, const char *separators, double *values, unsigned most);

typedef struct {
    long x, y;
} cli_pair;

// Reads "160x90" or "3,-1", or exits with a message.
cli_pair cli_parse_pair(const char *option, const char *text, long least, long most);

// Splits "WHEN[=ARGUMENT]", and returns WHEN. `*argument` is NULL if there is none.
const char *cli_split_when(const char *text, const char **argument);

// Reads FRAME, PART or PART+FRAME. Returns the part's ID, or NULL for a bare frame.
const char *cli_parse_when(const char *when, int64_t *frame);

#endif
