#include "os/arguments.h"

#include "os/native.h"

#include <getopt.h>
#include <stddef.h>

enum { FIRST_LONG_CODE = 256 };

static const tm_option_form *find_form(const tm_option_reader *reader, int code)
{
    for (int i = 0; code && i < reader->count; i++)
        if (code == FIRST_LONG_CODE + i || code == reader->forms[i].letter)
            return &reader->forms[i];
    return NULL;
}

static tm_option_fault describe_fault(const tm_option_reader *reader, const char *word)
{
    const tm_option_form *known = find_form(reader, optopt);
    return known    ? (tm_option_fault){.misused = known}
           : optopt ? (tm_option_fault){.unknown_letter = (char)optopt}
                    : (tm_option_fault){.unknown_name = word + 2};
}

char **tm_arguments_read(const tm_option_reader *reader, int argc, char **argv,
                         tm_option_fault *fault)
{
    struct option long_options[TM_MAX_OPTIONS + 1] = {0};
    char letters[2 * TM_MAX_OPTIONS + 1] = {0};
    char *letter = letters;
    for (int i = 0; i < reader->count; i++) {
        const tm_option_form *form = &reader->forms[i];
        long_options[i] =
            (struct option){form->name, form->takes_value ? required_argument : no_argument, NULL,
                            FIRST_LONG_CODE + i};
        if (form->letter)
            *letter++ = form->letter;
        if (form->letter && form->takes_value)
            *letter++ = ':';
    }
    opterr = 0;
    for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
        const tm_option_form *form = find_form(reader, code);
        if (!form) {
            *fault = describe_fault(reader, argv[optind - 1]);
            return NULL;
        }
        reader->take(reader->context, (int)(form - reader->forms), optarg);
    }
    return tm_native_expand(argv + optind);
}
