#include "base/make_rule.h"

#include <ctype.h>
#include <string.h>

static void end_name(tm_buffer *names)
{
    if (names->size && names->data[names->size - 1])
        tm_put8(names, 0);
}

// vasm puts a name in quotation marks if it has a space or a letter beyond ASCII.
static bool take_quoted(tm_bytes text, size_t *at, tm_buffer *names)
{
    const uint8_t *name = text.data + *at + 1, *end = memchr(name, '"', text.size - *at - 1);
    if (!end || !isspace(text.data[*at - 1]))
        return false;
    tm_put(names, name, (size_t)(end - name));
    *at = (size_t)(end - text.data);
    return true;
}

bool tm_make_rule_read(tm_bytes text, tm_buffer *names, tm_error *error)
{
    const bool is_text = text.size && !memchr(text.data, 0, text.size);
    bool has_target = false;
    for (size_t at = 0; is_text && at < text.size && text.data[at] != '\n'; at++) {
        const uint8_t letter = text.data[at], next = at + 1 < text.size ? text.data[at + 1] : '\n';
        if (letter == '\\' && (next == '\n' || next == '\r')) {
            at += tm_bytes_match(text, at, "\\\r\n") ? 2 : 1;
            end_name(names);
        } else if ((letter == '\\' && strchr(" \t#:", next)) || (letter == '$' && next == '$')) {
            tm_put8(names, text.data[++at]);
        } else if (letter == ':' && isspace(next) && !has_target) {
            has_target = names->size > 0;
            end_name(names);
        } else if (isspace(letter) ||
                   (letter == '"' && has_target && take_quoted(text, &at, names))) {
            end_name(names);
        } else {
            tm_put8(names, letter);
        }
    }
    end_name(names);
    if (!tm_buffer_check(names, error))
        return false;
    return has_target || TM_FAIL(error, "is neither a make rule nor a file of symbols (.i or .h)");
}
