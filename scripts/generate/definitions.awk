# Reads a definition, and adds it to assembly[unit] and c[unit]. docs/development/development.md has the syntax.

function define(unit,    path, outer, line, number, note) {
    if (unit in is_defined)
        return
    is_defined[unit] = 1
    path = source[unit ".def"]
    outer = place
    while ((getline line < path) > 0) {
        place = path ":" ++number
        note = ""
        if (match(line, /(^|[ \t]+);/)) {
            note = substr(line, RSTART + RLENGTH)
            line = substr(line, 1, RSTART - 1)
        }
        gsub(/[ \t]+/, " ", line)
        sub(/^ /, "", line)
        read_line(unit, line, note)
    }
    close(path)
    if (block)
        fail("an end is missing")
    end_constants(unit)
    place = outer
}

function read_line(unit, line, note,    word, count, i) {
    count = split(line, word, " ")
    if (count == 0)
        add_note(unit, note)
    else if (line == "end")
        end_block(unit)
    else if (block == "record")
        add_field(unit, word[1], substr(line, length(word[1]) + 2), note)
    else if (block == "choice")
        add_choice(unit, word[1], note)
    else if (word[2] == "=")
        add_constant(unit, word[1], substr(line, length(word[1]) + 4), note)
    else if (word[1] == "record" || word[1] == "choice")
        begin_block(unit, word[1], word[2], word[3])
    else if (word[1] == "formula")
        add_formula(unit, substr(line, 9), note)
    else if (word[1] == "include" || word[1] == "use")
        for (i = 2; i <= count; i++)
            add_use(unit, word[i], word[1] == "include")
    else if (word[1] == "routines")
        for (i = 2; i <= count; i++)
            routine_files[unit] = routine_files[unit] " " word[i]
    else
        fail("\"" word[1] "\" is not understood")
}

function add_note(unit, note) {
    if (!block)
        end_constants(unit)
    assembly[unit] = assembly[unit] (note == "" ? "" : ";" note) "\n"
    c[unit] = c[unit] (note == "" ? "" : (block ? "    //" : "//") note) "\n"
}

function c_note(note) {
    return (note == "" ? "" : " //" note) "\n"
}

function add_use(unit, other, is_included) {
    end_constants(unit)
    if ((other ".def") in source)
        define(other)
    else if (!((other ".i") in source))
        fail("there is no definition called " other)
    # Assembly needs no types, and a user's own display.i, say, would be found in place of ours.
    if (is_included && (other ~ /^formats/ || !((other ".def") in source)))
        assembly[unit] = assembly[unit] "\tinclude\t" other ".i\n"
    if (is_included && (other ".def") in source)
        c[unit] = c[unit] "#include \"" other ".h\"\n"
}

# Gives a name its value, and returns that as C writes it.
function set(unit, name, number, is_hex, note,    text) {
    if (name in value)
        fail(name " is defined twice")
    value[name] = number
    text = sprintf(is_hex ? "$%x" : "%d", number)
    assembly[unit] = assembly[unit] sprintf("%-24s", name) "\tequ\t" text (note == "" ? "" : "\t;" note) "\n"
    sub(/[$]/, "0x", text)
    return name " = " text ","
}

function add_constant(unit, name, expression, note) {
    if (!in_constants)
        c[unit] = c[unit] "enum {\n"
    in_constants = 1
    c[unit] = c[unit] "    " set(unit, name, evaluate(expression), expression ~ /^[$']/, note) c_note(note)
}

function end_constants(unit) {
    if (in_constants)
        c[unit] = c[unit] "};\n"
    in_constants = 0
}

function begin_block(unit, kind, type, last) {
    end_constants(unit)
    block = kind
    block_type = type
    block_last = last
    block_offsets = ""
    next_value = 0
    c[unit] = c[unit] (kind == "record" ? "TM_BEGIN_RECORD\ntypedef struct" : "typedef enum") " {\n"
}

function add_choice(unit, name, note) {
    c[unit] = c[unit] "    " set(unit, name, next_value++, 0, note) c_note(note)
}

function bytes_of(declaration,    piece, i, type, count) {
    count = 1
    for (i = split(declaration, piece, /\]?\[|\]/) - 1; i > 1; i--)
        count *= evaluate(piece[i])
    type = declaration
    gsub(/const |volatile /, "", type)
    sub(/ .*/, "", type)
    if (index(declaration, "*"))
        element_bytes = 4
    else if (type in type_bytes)
        element_bytes = type_bytes[type]
    else
        fail("the size of " type " is not known")
    return count * element_bytes
}

function add_field(unit, name, declaration, note,    at, bytes) {
    if (split(name, at, "@") == 2) {
        name = at[1]
        bytes = evaluate(at[2]) - next_value
        if (bytes < 0)
            fail(name " overlaps the field before it")
        if (bytes)
            c[unit] = c[unit] "    uint8_t gap" next_value "[" bytes "];\n"
        next_value += bytes
    }
    bytes = bytes_of(declaration)
    if (element_bytes > 1 && next_value % 2)
        fail("\"" declaration "\" lies at an odd offset")
    if (name != "-")
        block_offsets = block_offsets "    " set(unit, name, next_value, at[2] ~ /^[$]/, note) "\n"
    c[unit] = c[unit] "    " declaration ";" c_note(note)
    next_value += bytes
}

function end_block(unit) {
    c[unit] = c[unit] "} " block_type ";\n"
    if (block_last != "")
        block_offsets = block_offsets "    " set(unit, block_last, next_value, 0, "") "\n"
    if (block == "record") {
        if (next_value % 2)
            fail(block_type " has an odd size")
        type_bytes[block_type] = next_value
        c[unit] = c[unit] "TM_END_RECORD\n"
    }
    if (block_offsets != "")
        c[unit] = c[unit] "enum {\n" block_offsets "};\n"
    block = ""
}

# In C a formula is a macro with a value. In assembly it defines the name that is its first argument.
function add_formula(unit, text, note,    side, name, list, argument, count, i, in_c, in_assembly) {
    end_constants(unit)
    split(text, side, " = ")
    name = list = side[1]
    sub(/[(].*/, "", name)
    gsub(/.*[(]|[) ]/, "", list)
    in_c = in_assembly = side[2]
    count = split(list, argument, ",")
    for (i = 1; i <= count; i++) {
        in_c = replace_all(in_c, argument[i], "(" argument[i] ")")
        in_assembly = replace_all(in_assembly, argument[i], "(\\" i + 1 ")")
    }
    gsub(/[$]/, "0x", in_c)
    gsub(/ /, "", in_assembly)
    c[unit] = c[unit] "#define " side[1] " (" in_c ")" c_note(note)
    assembly[unit] = assembly[unit] "; " name " name," list (note == "" ? "" : ":" note) "\n" \
        name "\tmacro\n\\1\tequ\t" in_assembly "\n\tendm\n"
}

function replace_all(text, old, new,    at, done) {
    for (; at = index(text, old); text = substr(text, at + length(old)))
        done = done substr(text, 1, at - 1) new
    return done text
}
