# Turns the headers of exported routines into C functions; docs/development/development.md has their form.
# A function loads the registers and calls the routine, so it costs no more than in assembly.

function declare_routines(unit, path,    line, number, header, label, wanted, count, i) {
    if (!(path in is_routine_file))
        fail("no routines lie in " path)
    is_declared[path] = 1
    while ((getline line < path) > 0) {
        place = path ":" ++number
        if (line ~ /^\txdef\t/ && line !~ /; not for C/) {
            count = split(substr(line, 7), label, ",")
            for (i = 1; i <= count; i++)
                wanted[label[i]] = 1
        }
        split(line, label, ":")
        if (label[1] in wanted) {
            declare(unit, label[1], header)
            delete wanted[label[1]]
        }
        header = line ~ /^;/ ? header line "\n" : ""
    }
    close(path)
    for (i in wanted)
        fail(i " is exported, but has no label here")
}

# A file that no definition names may only export what C must not call.
function check_undeclared(path,    line, number) {
    while ((getline line < path) > 0) {
        place = path ":" ++number
        if (line ~ /^\txdef\t/ && line !~ /; not for C/)
            fail("no definition lists this file under \"routines\"")
    }
    close(path)
}

# Fills part[] with the text after "In:", "Out:", "Changes:" and "C:".
function split_header(label, header,    line, count, i, key, text) {
    if (index(header, "; " label ": ") != 1)
        fail(label " has no header")
    split("", part)
    count = split(header, line, "\n")
    for (i = 2; i < count; i++) {
        text = line[i]
        if (match(text, /^; (In|Out|Changes|C):/)) {
            key = substr(text, 3, RLENGTH - 3)
            text = substr(text, RLENGTH + 1)
        }
        sub(/^;? +/, "", text)
        part[key] = part[key] (part[key] == "" ? "" : text ~ "^" REGISTERS ? "; " : " ") text
    }
    if (!("Changes" in part))
        fail(label " does not say what it changes")
}

# Calls add_input or add_output for each register of an In or Out text.
function read_items(text, add,    item, count, i, registers, meaning, register, each, total, j) {
    count = split(text, item, /;+ /)
    for (i = 1; i <= count; i++) {
        if (!match(item[i], "^" REGISTERS))
            fail("\"" item[i] "\" does not begin with a register and =")
        registers = substr(item[i], 1, RLENGTH - 3)
        meaning = substr(item[i], RLENGTH + 1)
        sub(/(: .*|;)$/, "", meaning)
        total = split(registers, register, ", ")
        if (meaning == "the list so far")
            total = split(meaning, each, ", ")
        else if (split(meaning, each, ", ") != total)
            fail("\"" item[i] "\" needs a name for each register")
        for (j = 1; j <= total; j++)
            add == "input" ? add_input(register[j], each[j], registers) : add_output(register[j], each[j])
    }
}

# A word or long in a data register needs only a name.
function typed(register, declaration) {
    if (declaration ~ /^[a-z_0-9]+$/ && register ~ /^d.[.][wl]$/)
        return (register ~ /w$/ ? "int16_t " : "int32_t ") declaration
    if (declaration !~ /^((const|volatile) )*([a-z_0-9]+_t|tm_[a-z_0-9]+|void|char) [ *a-z_0-9()]+$/)
        fail("\"" declaration "\" in " register " needs a C type and a name")
    return declaration
}

function name_in(declaration) {
    sub(/[)][(].*/, "", declaration)
    sub(/.*[ *]/, "", declaration)
    return declaration
}

function renamed(declaration, name) {
    sub(name_in(declaration) "$", name, declaration) || sub(name_in(declaration) "[)]", name ")", declaration)
    return declaration
}

function joined(list, item) {
    return list == "" ? item : list ", " item
}

function load(register, declaration, from) {
    register = substr(register, 1, 2)
    body = body "    register " renamed(declaration, register) " __asm__(\"" register "\") = " from ";\n"
    inputs = joined(inputs, "\"" substr(register, 1, 1) "\"(" register ")")
}

function result(register, declaration) {
    register = substr(register, 1, 2)
    if (!(register in is_changed))
        fail(register " gives a result, but is not listed as changed")
    delete is_changed[register]
    body = body "    register " renamed(declaration, "new_" register) " __asm__(\"" register "\");\n"
    outputs = joined(outputs, "\"=" substr(register, 1, 1) "\"(new_" register ")")
    return "new_" register
}

# GCC may keep a6 for its frames, and Bartman's keeps a5, so these are loaded without its knowledge.
function borrow(register, loading) {
    before = before "move.l %%" register ",-(%%sp)\\n\\t" loading ",%%" register "\\n\\t"
    after = "\\n\\tmovea.l (%%sp)+,%%" register after
}

function add_input(register, meaning, registers) {
    if (meaning == "CUSTOM") {
        borrow("a6", "lea 0xdff000")
    } else if (meaning == "the kernel") {
        borrow("a5", "movea.l tm_kernel")
    } else if (meaning == "the list so far") {
        parameters = joined(parameters, "tm_copper *list")
        load("a0", "tm_move *end", "list->end")
        ending = ending "    list->end = " result("a0", "tm_move *end") ";\n"
        if (registers == "a0, d7") {
            load("d7", "int16_t line", "list->line")
            ending = ending "    list->line = " result("d7", "int16_t line") ";\n"
        }
    } else {
        meaning = typed(register, meaning)
        parameters = joined(parameters, meaning)
        if (register != "a5")
            return load(register, meaning, name_in(meaning))
        borrow("a5", "movea.l %[a5]")
        inputs = joined(inputs, "[a5] \"r\"(" name_in(meaning) ")")
    }
}

# The first result is returned, and any other is stored through a pointer.
function add_output(register, meaning) {
    if (meaning == "the list so far") {
        returned_type = "tm_copper "
        returned = "    const tm_copper begun = {" result("a0", "tm_move *end") ", " \
            result("d7", "int16_t line") "};\n    return begun;\n"
    } else if (returned == "") {
        returned_type = renamed(meaning = typed(register, meaning), "")
        returned = "    return " result(register, meaning) ";\n"
    } else {
        parameters = joined(parameters, renamed(meaning = typed(register, meaning), "*" name_in(meaning)))
        ending = ending "    *" name_in(meaning) " = " result(register, meaning) ";\n"
    }
}

function read_changes(text,    range, count, i, n) {
    split("", is_changed)
    count = text == "nothing" ? 0 : split(text, range, /, |\//)
    for (i = 1; i <= count; i++) {
        if (range[i] !~ /^(d[0-7](-d[0-7])?|a[0-4](-a[0-4])?)$/)
            fail("C cannot call a routine that changes \"" range[i] "\"")
        for (n = substr(range[i], 2, 1) + 0; n <= substr(range[i], length(range[i])) + 0; n++)
            is_changed[substr(range[i], 1, 1) n] = 1
    }
}

function c_name(label,    name) {
    for (; match(label, /[A-Z][a-z0-9]*$/); label = substr(label, 1, RSTART - 1))
        name = tolower(substr(label, RSTART)) (name == "" ? "" : "_" name)
    return name
}

function declare(unit, label, header,    n, register) {
    split_header(label, header)
    parameters = body = inputs = outputs = before = after = ending = returned = ""
    returned_type = "void "
    read_changes(part["Changes"])
    read_items(part["In"], "input")
    read_items(part["Out"], "output")
    for (n = 0; n < 16; n++)
        if ((register = (n < 8 ? "d" : "a") n % 8) in is_changed)
            result(register, "int32_t lost")
    gsub(/\n;/, "\n//", header)
    functions[unit] = functions[unit] "\n//" substr(header, 2) "static inline " returned_type \
        ("C" in part ? part["C"] : c_name(label)) "(" (parameters == "" ? "void" : parameters) ")\n{\n" body \
        "    __asm__ volatile(\"" before "jsr " label after "\"\n" \
        "                     : " outputs "\n                     : " inputs "\n" \
        "                     : \"cc\", \"memory\");\n" ending returned "}\n"
}
