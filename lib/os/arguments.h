// Splits a command line in the GNU way: options in any order, among the operands.
#ifndef TM_OS_ARGUMENTS_H
#define TM_OS_ARGUMENTS_H

#include <stdbool.h>

enum { TM_MAX_OPTIONS = 96 };

typedef struct {
    const char *name;
    char letter; // or 0
    bool takes_value;
} tm_option_form;

typedef struct {
    tm_option_form forms[TM_MAX_OPTIONS];
    int count;
    // Called for each option in turn, with its place in `forms`.
    void (*take)(void *context, int option, const char *value);
    void *context;
} tm_option_reader;

// Just one of these is set.
typedef struct {
    const tm_option_form *misused; // it lacks its value, or has one that it does not take
    char unknown_letter;
    const char *unknown_name; // as typed after the dashes, perhaps with "=VALUE"
} tm_option_fault;

// Reorders `argv`, and returns its operands, ended by NULL; or returns NULL at the first fault.
// Wildcards in operands are expanded where no shell does that. A program calls it once.
char **tm_arguments_read(const tm_option_reader *reader, int argc, char **argv,
                         tm_option_fault *fault);

#endif
