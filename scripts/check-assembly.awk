# awk -f check-assembly.awk FILE...: finds what GNU as and vasm would not treat alike.
# docs/coding/assembly.md describes the subset. Add `-v bitwise_or=no` if as runs without --bitwise-or.
#
# Each line is split into label, operation and operands. In `code`, the operands are in lower case
# with the inside of every string blanked to underscores, so that no rule can misread a string.

BEGIN {
    CONDITION = "(t|f|ra|hi|ls|cc|hs|cs|lo|ne|eq|vc|vs|pl|mi|ge|lt|gt|le)"
    INSTRUCTION = "^((b|db|s)" CONDITION "|bsr|(add|sub)[aiqx]?|cmp[aim]?|(and|or|eor)i?|[ans]bcd|" \
        "(as|ls|ro|rox)[lr]|b(chg|clr|set|tst)|move(a|c|m|p|q|s|16)?|(mul|div)[su]l?|negx?|not|" \
        "clr|tst|tas|extb?|exg|swap|lea|pea|jmp|jsr|link|unlk|chk|trap|stop|pmove|cpusha|cinva)$"
    BARE_INSTRUCTION = "^(nop|rts|rte|rtr|reset|trapv|illegal|pflusha)$"
    BARE_DIRECTIVE = "^(macro|endm|mexit|endr|else|endc|endif|even)$"
    DIRECTIVE = "^(dc|ds|dcb|equ|set|reg|offset|xdef|xref|rept|end|if(n?c|eq|ne|[gl][te])?)$"
    SECTION_MACRO = "^(tm_(entry|code|(data|(late_)?n?bss)(_chip)?)|nbss(_c)?)$"
    DIGIT = "[0-9a-f]"
    TOP_BIT_NUMBER = "[$][89a-f]" DIGIT DIGIT DIGIT DIGIT DIGIT DIGIT DIGIT
    UNKNOWN = -1

    only("vasm", "rs rsset rsreset so fo", "use `offset 0` and `ds`")
    only("vasm", "ifd ifnd", "use `ifne` on a symbol that is always defined")
    only("vasm", "cnop", "use `even`")
    only("vasm", "blk", "use `dcb`")
    only("vasm", "equr", "name the register itself")
    only("vasm", "=", "use `equ` or `set`")
    only("vasm", "org", "give the address to the linker")
    only("vasm", "machine mc68000 mc68010 mc68020", "choose the processor on the command line")
    only("vasm", "code data bss code_c data_c bss_c", "use the macros in sections.i")
    only("GNU as", "ifdef ifndef", "use `ifne` on a symbol that is always defined")
    only("GNU as", "balign p2align", "use `even`")
    only("GNU as", "global globl", "use `xdef`")
}

function only(assembler, operations, cure,    names, i)
{
    for (i = split(operations, names, " "); i > 0; i--)
        foreign[names[i]] = "only " assembler " takes `" names[i] "` as meant; " cure
}

function report(message)
{
    if (!exempt_line) {
        printf "%s:%d: %s\n", FILENAME, FNR, message
        failed = 1
    }
}

# Sets `code` and `after` from the text that follows the operation.
function read_operands(text, is_call,    i, letter, quote, in_brackets)
{
    code = ""
    for (i = 1; i <= length(text); i++) {
        letter = substr(text, i, 1)
        if (quote == "") {
            if (letter == ";" || (letter ~ /[ \t]/ && !in_brackets))
                break
            if (letter == "'" || letter == "\"")
                quote = letter
            else if (letter == "<" && is_call && code ~ /(^|,)$/)
                in_brackets = 1
            else if (letter == ">")
                in_brackets = 0
        } else if (letter != quote) {
            letter = "_"
        } else if (substr(text, i + 1, 1) == quote) {
            letter = "_"
            i++
        } else {
            quote = ""
        }
        code = code tolower(letter)
    }
    after = substr(text, i)
}

# vasm ranks & above ^ above |. GNU as takes the three from left to right.
function mixes_bit_operators(text,    i, letter, depth, loosest, rank)
{
    gsub(/<<|>>/, "_", text)
    depth = 0
    for (i = 1; i <= length(text); i++) {
        letter = substr(text, i, 1)
        rank = index("&^|", letter == "!" ? "|" : letter)
        if (letter == "(")
            loosest[++depth] = 0
        else if (letter == ")")
            depth--
        else if (rank && rank < loosest[depth])
            return 1
        else if (rank)
            loosest[depth] = rank
        else if (index(",=<>", letter) ||
                 (index("+-*/%", letter) && substr(text, i - 1, 1) !~ /[&^|!~]/))
            loosest[depth] = 0
    }
    return 0
}

function check_expressions()
{
    if (code ~ /&&|[|][|]/)
        report("`&&` and `||` give different values; use `&` or `|` on comparisons")
    else if (code ~ /(^|[-+(,#\/&|^~<>=])!([^=]|$)/)
        report("`!x` gives different values; use `~x` or `x==0`")
    else if (mixes_bit_operators(code))
        report("the assemblers rank `|`, `^` and `&` differently; add parentheses")
    if (bitwise_or == "no" && code ~ /[|]/)
        report("without --bitwise-or, `|` starts a comment; pass that flag or use `!`")
    if (code ~ TOP_BIT_NUMBER "[)]?(>>|[/%]|<[^<]|>[^,])" || code ~ /(^|[(,#])[-~][$a-z0-9_]+[)]?>>/)
        report("a value with bit 31 set is signed only in vasm; write the result out")
    if (code ~ /[(,](a[0-7]|sp|pc|\\[1-9]),([ad][0-7]|sp)([*][1248])?[)]/)
        report("an index register without a size is long in GNU as, a word in vasm; add .w or .l")
    if (code ~ /"/)
        report("GNU as refuses double-quoted strings; use single quotes")
    if (code ~ /(^|[^a-z0-9_$@%\\.])0x/)
        report("`0x` is not read as hexadecimal; use `$`")
    if (code ~ /(^|[^a-z0-9_$@%\\.])[0-9]+[bf$]([^a-z0-9_]|$)/)
        report("the assemblers share no numbered labels; use a name")
    if (code ~ /(^|[^a-z0-9_])reptn([^a-z0-9_]|$)/)
        report("only vasm has REPTN; count with `set`")
    if (code ~ /\\0/)
        report("only vasm has `\\0`; pass the size as an argument")
    if (name ~ /^(movem|reg)$/ && code ~ /(^|[,\/])[ad][0-7]-[0-7]/)
        report("GNU as refuses a range such as d0-3; write d0-d3")
}

function check_call(    bare)
{
    bare = "," code
    gsub(/,<[^<>]*>/, ",", bare)
    if (bare ~ /</)
        report("GNU as cuts a macro argument at `<`; pass an `equ`, or multiply")
    else if (bare ~ /[(][^()]*,/)
        report("GNU as splits a macro argument at any comma; put it in <brackets>")
}

function check_strings(    items, i, unit, letters)
{
    unit = size == "b" ? 1 : size == "l" ? 4 : 2
    for (i = split(code, items, ","); i > 0; i--) {
        letters = length(items[i]) - 2
        if (items[i] ~ /^'_*'./)
            report("GNU as refuses arithmetic after a string in `dc`; put it in parentheses")
        else if (items[i] ~ /^'/ && unit > 1 && letters != unit)
            report("the assemblers pad a string in `dc." (unit == 4 ? "l" : "w") "` differently; " \
                   "give it exactly " unit " characters, or use `dc.b`")
    }
}

function parity_of(text)
{
    if (text in parities)
        return parities[text]
    if (text ~ /^([0-9]+|[$][0-9a-f]+)$/)
        return text ~ /[13579bdf]$/
    return UNKNOWN
}

function advance(step)
{
    parity = parity == UNKNOWN || step == UNKNOWN ? UNKNOWN : (parity + step) % 2
}

# Follows whether the address is odd, for as long as that is certain.
function check_alignment(is_call,    items, count, i)
{
    count = split(code, items, ",")
    if (name == "dc" && size == "b") {
        for (i = 1; i <= count; i++)
            advance(items[i] ~ /\\/ ? UNKNOWN : items[i] ~ /^'/ ? length(items[i]) : 1)
    } else if (name ~ /^(ds|dcb)$/ && size == "b") {
        advance(parity_of(items[1]))
    } else if (name == "even" || name ~ SECTION_MACRO) {
        parity = 0
    } else if (name == "offset") {
        parity = parity_of(code)
    } else if (name == "section") {
        parity = opened[FILENAME, code]++ ? UNKNOWN : 0
    } else if (name == "equ") {
        i = parity_of(code)
        parities[tolower(label)] = i
    } else if (name == "endm") {
        macros[open_macro] = parity
        parity = 0
    } else if (name ~ /^if/ && !is_call) {
        branches++
        before_branch[branches] = other_branch[branches] = parity
    } else if (name == "else") {
        other_branch[branches] = parity
        parity = before_branch[branches]
    } else if (name ~ /^(endc|endif)$/) {
        if (parity != other_branch[branches--])
            parity = UNKNOWN
    } else if (name !~ /^(set|reg|xdef|xref|end|mexit)$/) {
        # GNU as moves to an even address before all the rest, even a macro call or a `rept` turn.
        if (parity == 1)
            report("this is at an odd address, which the assemblers pad differently; add `even`")
        parity = name in macros ? macros[name] : is_call ? UNKNOWN : 0
    }
}

function check_file_operation()
{
    if (name == "include" && code ~ /^["']/)
        report("GNU as takes the quotes of an `include` as part of the name; leave them out")
    if (name == "incbin" && code !~ /^("|\\)/)
        report("GNU as needs double quotes around the name in `incbin`")
    if (name == "section" && code ~ /,/)
        report("GNU as refuses a section's type; use the macros in sections.i")
    else if (name == "section" && code ~ /^[.]bss[.]/)
        report("GNU as erases symbol names when `section` creates BSS; use the macros in sections.i")
}

function check_statement(text,    is_call, is_bare)
{
    is_bare = name ~ BARE_INSTRUCTION || name ~ BARE_DIRECTIVE
    is_call = name in macros || !(is_bare || name ~ INSTRUCTION || name ~ DIRECTIVE)
    if (text ~ /^;/ && name != "even")
        report("vasm needs a space between an operation and its comment")
    sub(/^[ \t]+/, "", text)
    read_operands(is_bare ? "" : text, is_call)

    if (name == "macro")
        macros[open_macro = tolower(label)] = UNKNOWN
    if (name in foreign && !(name in macros)) {
        report(foreign[name])
    } else if (name == "align" && !(name in macros)) {
        report("`align` counts bytes in GNU as and bits in vasm; use `even`")
    } else if (name ~ /^(include|incbin|section)$/) {
        check_file_operation()
    } else if (name != "fail") {
        if (after !~ /^[ \t]*(;|$)/)
            report("a space ends the operands; remove it, or start the comment with `;`")
        check_expressions()
        if (is_call)
            check_call()
        if (name == "dc")
            check_strings()
    }
    check_alignment(is_call)
}

FNR == 1 {
    parity = 0
    exempt_file = /^; dialect-specific/
}

{ sub(/\r$/, "") }

exempt_file || /^[ \t]*([;*]|$)/ { next }

{
    exempt_line = /; dialect-specific/
    line = $0
    label = ""
    if (match(line, /^[^ \t:;=]+:?/) || match(line, /^[ \t]+[^ \t:;'"]+:/)) {
        label = substr(line, 1, RLENGTH)
        line = substr(line, RLENGTH + 1)
        gsub(/[ \t:]/, "", label)
    }
    if (label ~ /^#/) {
        report("vasm refuses `#` comments; use `;`")
        next
    }
    if (label ~ /^[0-9]/)
        report("the assemblers share no numbered labels; use a name")
    else if (label ~ /^[.]/ && label !~ /\\@/)
        report("a label with a dot is local only in vasm; prefix it with its routine's name")

    sub(/^[ \t]+/, "", line)
    if (match(line, /^=/) || match(line, /^[^ \t;]+/)) {
        name = size = tolower(substr(line, 1, RLENGTH))
        line = substr(line, RLENGTH + 1)
        sub(/[.].*/, "", name)
        size = substr(size, length(name) + 2)
        check_statement(line)
    }
}

END { exit failed }
