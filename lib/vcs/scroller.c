#include "vcs/scroller.h"

#include "vcs/font.h"

#include <string.h>

enum { WINDOW = 48, LAST_COLUMN = 0x80, END = 0xff };

// What stands in for the characters that the font lacks.
typedef struct {
    const char *signs, *characters;
} stand_in;

static const stand_in punctuation[] = {
    {"'", "‘’‚`´"},
    {"\"", "“”„«»"},
    {"-", "–—‐‑−"},
    {"...", "…"},
    {"(", "[{"},
    {")", "]}"},
    {"SS", "ßẞ"},
    {"AE", "Ææ"},
    {"OE", "Œœ"},
    {TM_VCS_HEART, "♥❤♡"},
    {" ", "\t\u00a0\u202f"},
    {"", "\ufeff\ufe0e\ufe0f\u00ad"}, // the byte order mark, an emoji's style, the soft hyphen
};

static const stand_in accented[] = {
    {"A", "ÀÁÂÃÄÅĄĂàáâãäåąă"},
    {"C", "ÇĆČçćč"},
    {"D", "Ďď"},
    {"E", "ÈÉÊËĘĚèéêëęě"},
    {"I", "ÌÍÎÏìíîï"},
    {"L", "Łł"},
    {"N", "ÑŃŇñńň"},
    {"O", "ÒÓÔÕÖØŐòóôõöøő"},
    {"R", "Řř"},
    {"S", "ŚŠŞśšş"},
    {"T", "Ťť"},
    {"U", "ÙÚÛÜŮŰùúûüůű"},
    {"Y", "ÝŸýÿ"},
    {"Z", "ŹŻŽźżž"},
    // Accents that follow their letters.
    {"", "\u0300\u0301\u0302\u0303\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"},
};

typedef struct {
    char text[5];
} character;

// Takes one character. It is empty if the bytes are not UTF-8, or are a zero.
static character next_character(tm_reader *reader)
{
    character found = {{(char)tm_read8(reader)}};
    const unsigned lead = (uint8_t)found.text[0];
    if ((lead >= 0x80 && lead < 0xc2) || lead > 0xf4)
        return (character){0};
    for (int i = 1; i <= (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0); i++) {
        found.text[i] = (char)tm_read8(reader);
        if ((found.text[i] & 0xc0) != 0x80)
            return (character){0};
    }
    return found;
}

static const char *signs_for(const stand_in *list, size_t count, const char *text)
{
    for (size_t i = 0; i < count; i++)
        if (strstr(list[i].characters, text))
            return list[i].signs;
    return NULL;
}

typedef struct {
    tm_vcs_scroller *scroller;
    uint8_t offsets[128]; // of each sign that is in the font so far
    unsigned line;
    size_t spaces; // wait for the next sign, so that those at a line's end are dropped
} typesetter;

static void put_sign(typesetter *t, char sign)
{
    tm_vcs_scroller *s = t->scroller;
    uint8_t columns[TM_VCS_FONT_WIDEST];
    const size_t width = tm_vcs_font_columns(sign, columns);
    uint8_t *offset = &t->offsets[(uint8_t)sign];
    if (!*offset) {
        *offset = (uint8_t)s->font_size;
        memcpy(s->font + s->font_size, columns, width);
        s->font_size += width;
        s->font[s->font_size - 1] |= LAST_COLUMN;
    }
    s->letters[s->count++] = *offset;
    s->width += (uint32_t)width + 1;
}

static bool put_signs(typesetter *t, const char *signs, tm_error *error)
{
    for (; *signs; signs++) {
        if (*signs == ' ') {
            t->spaces++;
            continue;
        }
        if (t->scroller->count + t->spaces >= TM_VCS_SCROLLER_MOST_LETTERS)
            return TM_FAIL(error,
                           "line %u goes past %d letters, which fill a bank; shorten the text",
                           t->line, TM_VCS_SCROLLER_MOST_LETTERS);
        for (; t->spaces > 0; t->spaces--)
            put_sign(t, ' ');
        put_sign(t, *signs);
    }
    return true;
}

static bool put_character(typesetter *t, character c, tm_error *error)
{
    if (!c.text[0])
        return TM_FAIL(error, "line %u is not UTF-8 text; save the file as UTF-8", t->line);
    if (c.text[0] >= 'a' && c.text[0] <= 'z')
        c.text[0] -= 'a' - 'A';
    if ((uint8_t)c.text[0] < ' ' && c.text[0] != '\t')
        return TM_FAIL(error, "line %u has the control character %d; remove it", t->line,
                       c.text[0]);
    if (strstr(tm_vcs_font_signs, c.text))
        return put_signs(t, c.text, error);
    const char *signs = signs_for(punctuation, TM_COUNT(punctuation), c.text);
    if (signs)
        return put_signs(t, signs, error);
    signs = signs_for(accented, TM_COUNT(accented), c.text);
    if (!signs) {
        const char *marks = strchr(tm_vcs_font_signs, ' ') + 1;
        return TM_FAIL(
            error,
            "line %u has \"%s\", which the font lacks; use Latin letters, digits and these: %.*s",
            t->line, c.text, (int)strcspn(marks, TM_VCS_HEART), marks);
    }
    if (!t->scroller->accent_line)
        t->scroller->accent_line = t->line;
    return put_signs(t, signs, error);
}

bool tm_vcs_scroller_read(tm_bytes file, tm_vcs_scroller *scroller, tm_error *error)
{
    *scroller = (tm_vcs_scroller){.font_size = 1};
    typesetter t = {scroller, .line = 1};
    for (tm_reader reader = {.bytes = file}; tm_reader_left(&reader);) {
        const character c = next_character(&reader);
        if (c.text[0] == '\n' || c.text[0] == '\r') {
            t.line += c.text[0] == '\n' || !tm_bytes_match(file, reader.position, "\n");
            t.spaces = scroller->count > 0;
        } else if (!put_character(&t, c, error)) {
            return false;
        }
    }
    if (scroller->count == 0)
        return TM_FAIL(error, "has no text; write some");
    put_sign(&t, ' ');
    scroller->letters[scroller->count] = END;
    return true;
}

void tm_vcs_scroller_draw(const tm_vcs_scroller *scroller, uint32_t steps, int top, uint8_t color,
                          tm_vcs_canvas *canvas)
{
    // Whole rounds of the text that have left the window change nothing.
    if (steps > WINDOW)
        steps = WINDOW + (steps - WINDOW) % scroller->width;
    int x = TM_VCS_WIDTH - (int)steps;
    for (size_t i = 0; x < TM_VCS_WIDTH; i = (i + 1) % scroller->count) {
        const uint8_t *column = &scroller->font[scroller->letters[i]];
        do {
            x++;
            for (int y = 0; y < 2 * TM_VCS_FONT_ROWS; y++)
                if (x >= TM_VCS_WIDTH - WINDOW && x < TM_VCS_WIDTH && *column << y / 2 & 0x40)
                    tm_vcs_span(canvas, x, top + y, 1, color);
        } while (!(*column++ & LAST_COLUMN));
        x++;
    }
}
