#include "common/values.h"

#include "base/text.h"
#include "common/cli.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

unsigned cli_parse_list(const char *text, const char *separators, double *values, unsigned most)
{
    for (unsigned count = 0; count < most;) {
        const size_t length = strcspn(text, separators);
        char *end;
        const char *word = cli_keep(tm_text_copy_part(text, length));
        values[count] = strtod(word, &end);
        if (end == word || end[strspn(end, " ")] || !isfinite(values[count++]))
            break;
        if (!text[length])
            return count;
        text += length + 1;
    }
    return 0;
}

static bool is_whole_within(double value, long least, long most)
{
    return value == floor(value) && value >= (double)least && value <= (double)most;
}

cli_pair cli_parse_pair(const char *option, const char *text, long least, long most)
{
    double values[2];
    if (cli_parse_list(text, ",xX", values, 2) != 2 || !is_whole_within(values[0], least, most) ||
        !is_whole_within(values[1], least, most))
        cli_fail_usage("--%s: \"%s\" is not two whole numbers from %ld to %ld, such as %s", option,
                       text, least, most, least > 0 ? "160x90" : "8,0");
    return (cli_pair){(long)values[0], (long)values[1]};
}

const char *cli_split_when(const char *text, const char **argument)
{
    const size_t length = strcspn(text, "=");
    *argument = text[length] ? text + length + 1 : NULL;
    return cli_keep(tm_text_copy_part(text, length));
}

const char *cli_parse_when(const char *when, int64_t *frame)
{
    *frame = 0;
    if (tm_parse_number(when, frame))
        return NULL;
    const char *plus = strrchr(when, '+');
    return plus && tm_parse_number(plus + 1, frame)
               ? cli_keep(tm_text_copy_part(when, (size_t)(plus - when)))
               : when;
}
