// Data and symbols as source text: C, assembly that both GNU as and vasm accept, or ca65's.
#ifndef TM_BASE_EMIT_H
#define TM_BASE_EMIT_H

#include "base/buffer.h"

typedef enum { TM_ASSEMBLY, TM_C, TM_CA65 } tm_language;

// A name that is safe in every language, whatever text it was made from.
typedef struct {
    char text[64];
} tm_identifier;

// Keeps ASCII letters and digits, and puts one `_` for each run of anything else.
tm_identifier tm_identifier_from(const char *text);

// A labelled array of bytes (`unit` 1) or big-endian words (`unit` 2). A label that the language
// keeps for itself, such as `a3` or `break`, gets a `_` after it. ca65 takes only bytes.
void tm_emit_data(tm_buffer *out, tm_language language, const char *label, tm_bytes data,
                  size_t unit);

// The same for signed numbers, which only C has to be told.
void tm_emit_signed_c(tm_buffer *out, const char *label, tm_bytes data, size_t unit);

// PREFIX_NAME, in capitals.
typedef struct {
    char text[2 * sizeof(tm_identifier)];
} tm_symbol;

tm_symbol tm_symbol_name(const char *prefix, const char *name);

// One constant of that name.
void tm_emit_symbol(tm_buffer *out, tm_language language, const char *prefix, const char *name,
                    int64_t value);

// A make rule: `target` depends on `sources`, each of which may later disappear.
void tm_emit_dependencies(tm_buffer *out, const char *target, const char *const *sources,
                          size_t count);

// Text that stays text inside an HTML element or a quoted attribute.
void tm_emit_html(tm_buffer *out, const char *text);

// Begins an HTML page, up to its heading. `style` is trusted CSS.
void tm_emit_page_start(tm_buffer *page, const char *title, const char *style);

#endif
