#include "base/emit.h"

#include "base/path.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_PER_LINE = 16 };

tm_identifier tm_identifier_from(const char *text)
{
    tm_identifier name = {{0}};
    size_t length = 0;
    if (isdigit((unsigned char)*text) || !*text)
        name.text[length++] = '_';
    for (; *text && length + 1 < sizeof name.text; text++) {
        if (isalnum((unsigned char)*text))
            name.text[length++] = *text;
        else if (length == 0 || name.text[length - 1] != '_')
            name.text[length++] = '_';
    }
    return name;
}

static bool is_reserved(tm_language language, const char *name)
{
    static const char *const words[] = {
        // GNU as knows the registers of the whole family, whatever the processor. # is 0 to 7.
        [TM_ASSEMBLY] =
            " a# a#l a#u ac ac0 ac1 acc acc0 acc1 acc2 acc3 accext01 accext23 acr# acusr asid bac#"
            " bad# bc buscr caar cac cacr cal cc ccr control cop# cpucr crp d# d#l d#u dacr0 dacr1"
            " dc dfc dfcr drp dtt0 dtt1 edrambar flashbar fp fp# fpc fpcr fpi fpiar fps fpsr iacr0"
            " iacr1 iaddr ic isp itt0 itt1 macsr mask mbar mbar0 mbar1 mbar2 mbb mbo mmubar mmusr"
            " mpcr msp nc pc pcr pcr#l# pcr#u# pcsr psr rambar rambar0 rambar1 rgpiobar rombar"
            " rombar0 rombar1 scc secmbar sfc sfcr sp sr srp ssp status tc tcr tt0 tt1 urp usp val"
            " vbr za# zd# zpc ",
        // With the macros that GCC defines by itself.
        [TM_C] = " alignas alignof asm auto bool break case char const constexpr continue default"
                 " do double else enum extern false float for goto if inline int linux long main"
                 " mc68000 mc68020 nullptr register restrict return short signed sizeof static"
                 " struct switch true typedef typeof union unix unsigned void volatile while ",
        // Registers, sizes of addresses, and the 6502's instructions with the undocumented ones.
        [TM_CA65] = " a f s x y z adc alr anc and ane arr asl axs bcc bcs beq bit bmi bne bpl brk"
                    " bvc bvs clc cld cli clv cmp cpx cpy dcp dec dex dey eor inc inx iny isc jam"
                    " jmp jsr las lax lda ldx ldy lsr nop ora pha php pla plp rla rol ror rra rti"
                    " rts sax sbc sec sed sei sha shx shy slo sre sta stx sty tas tax tay tsx txa"
                    " txs tya "};
    char word[sizeof(tm_identifier) + 2];
    snprintf(word, sizeof word, " %s ", name);
    for (char *letter = word; language != TM_C && *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    if (strstr(words[language], word))
        return true;
    for (char *digit = word; (digit = strpbrk(digit, "01234567"));)
        *digit = '#';
    return strstr(words[language], word) != NULL;
}

static tm_identifier label_from(tm_language language, const char *text)
{
    tm_identifier name = tm_identifier_from(text);
    if (is_reserved(language, name.text))
        name.text[strlen(name.text)] = '_';
    return name;
}

static unsigned unit_at(tm_bytes data, size_t offset, size_t unit)
{
    return unit == 2 ? tm_load16(data.data + offset) : data.data[offset];
}

static void emit_assembly(tm_buffer *out, const char *label, tm_bytes data, size_t unit)
{
    tm_put_text(out, "\teven\n%s:", label);
    for (size_t at = 0; at + unit <= data.size; at += unit) {
        if (at % BYTES_PER_LINE == 0)
            tm_put_text(out, "\n\tdc.%c\t", unit == 2 ? 'w' : 'b');
        tm_put_text(out, "%s$%0*x", at % BYTES_PER_LINE ? "," : "", (int)unit * 2,
                    unit_at(data, at, unit));
    }
    tm_put_text(out, "\n\teven\n");
}

static void emit_ca65(tm_buffer *out, const char *label, tm_bytes data)
{
    tm_put_text(out, "%s:", label);
    for (size_t at = 0; at < data.size; at++)
        tm_put_text(out, "%s$%02x", at % BYTES_PER_LINE ? "," : "\n\t.byte\t", data.data[at]);
    tm_put_text(out, "\n");
}

static void emit_c(tm_buffer *out, const char *label, tm_bytes data, size_t unit)
{
    // Even a byte array is aligned, since the custom chips read words.
    tm_put_text(out, "_Alignas(2) const unsigned %s %s[%zu] = {", unit == 2 ? "short" : "char",
                label, data.size / unit);
    for (size_t at = 0; at + unit <= data.size; at += unit)
        tm_put_text(out, "%s0x%0*x,", at % BYTES_PER_LINE ? " " : "\n    ", (int)unit * 2,
                    unit_at(data, at, unit));
    tm_put_text(out, "\n};\n");
}

void tm_emit_data(tm_buffer *out, tm_language language, const char *label, tm_bytes data,
                  size_t unit)
{
    const tm_identifier name = label_from(language, label);
    if (language == TM_C)
        emit_c(out, name.text, data, unit);
    else if (language == TM_CA65)
        emit_ca65(out, name.text, data);
    else
        emit_assembly(out, name.text, data, unit);
}

void tm_emit_signed_c(tm_buffer *out, const char *label, tm_bytes data, size_t unit)
{
    tm_put_text(out, "const signed %s %s[%zu] = {", unit == 2 ? "short" : "char",
                label_from(TM_C, label).text, data.size / unit);
    for (size_t at = 0; at < data.size; at += unit)
        tm_put_text(out, "%s%d,", at / unit % 12 ? " " : "\n    ",
                    unit == 2 ? (int16_t)tm_load16(data.data + at) : (int8_t)data.data[at]);
    tm_put_text(out, "\n};\n");
}

static tm_identifier in_capitals(const char *text)
{
    tm_identifier name = tm_identifier_from(text);
    for (char *letter = name.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return name;
}

tm_symbol tm_symbol_name(const char *prefix, const char *name)
{
    const tm_identifier head = in_capitals(prefix);
    const tm_identifier tail = in_capitals(name);
    tm_symbol symbol;
    snprintf(symbol.text, sizeof symbol.text, "%s%s%s", head.text, tail.text[0] == '_' ? "" : "_",
             tail.text);
    return symbol;
}

void tm_emit_symbol(tm_buffer *out, tm_language language, const char *prefix, const char *name,
                    int64_t value)
{
    const tm_symbol symbol = tm_symbol_name(prefix, name);
    if (language == TM_C)
        tm_put_text(out, "#define %s %" PRId64 "\n", symbol.text, value);
    else
        tm_put_text(out, "%s\t%s\t%" PRId64 "\n", symbol.text, language == TM_CA65 ? "=" : "equ",
                    value);
}

static void emit_make_path(tm_buffer *out, const char *path, bool is_target)
{
    if (tm_path_is_absolute(path) && !tm_path_is_separator(*path)) {
        tm_put_text(out, "%.2s", path); // make knows a drive only by its bare colon
        path += 2;
    }
    for (; *path; path++) {
        if (tm_path_is_separator(*path))
            tm_put_text(out, "/");
        else if (*path == '$')
            tm_put_text(out, "$$");
        else if (strchr(" #:*?[\\", *path) || (*path == '%' && is_target))
            tm_put_text(out, "\\%c", *path);
        else if (strchr(";=|", *path) || strcmp(path, ")") == 0 || iscntrl((unsigned char)*path))
            tm_put_text(out, "?"); // make has no escape for these, but matches them by wildcard
        else
            tm_put_text(out, "%c", *path);
    }
}

void tm_emit_dependencies(tm_buffer *out, const char *target, const char *const *sources,
                          size_t count)
{
    emit_make_path(out, target, true);
    tm_put_text(out, ":");
    for (size_t i = 0; i < count; i++) {
        tm_put_text(out, " \\\n  ");
        emit_make_path(out, sources[i], false);
    }
    tm_put_text(out, "\n");
    for (size_t i = 0; i < count; i++) {
        emit_make_path(out, sources[i], true);
        tm_put_text(out, ":\n");
    }
}

void tm_emit_html(tm_buffer *out, const char *text)
{
    for (; *text; text++)
        tm_put_text(out, strchr("&<>\"'", *text) ? "&#%d;" : "%c", *text);
}

void tm_emit_page_start(tm_buffer *page, const char *title, const char *style)
{
    tm_put_text(page, "<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'><title>");
    tm_emit_html(page, title);
    tm_put_text(page,
                "</title>\n<style>body{font:15px sans-serif;max-width:1100px;margin:2em auto}"
                "h2{font-size:1.1em}%s</style>\n<h1>",
                style);
    tm_emit_html(page, title);
    tm_put_text(page, "</h1>\n");
}
