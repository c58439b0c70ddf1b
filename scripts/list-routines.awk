# awk -v page=PATH -f list-routines.awk HEADER... prints the manual's index of routines, from the built
# C headers. It runs at the top of the source tree, and PATH is where the index will lie.
#
# A header's first comment gives its topic, up to a semicolon or full stop, and names its pages. The
# comment above a function gives its description, after the name in assembly and a colon if it has one.
# A function whose comment begins with "Private:" is left out.

BEGIN {
    AMIGA = "any Amiga"
    A1200 = "an A1200 with fast RAM"
    FALCON = "the Falcon"
    BOTH = AMIGA " and on " FALCON
    MOSTLY_OCS = AMIGA ", but only AGA shows 24-bit colours"

    add_sections("part.h", BOTH)
    add_sections("display.h", MOSTLY_OCS)
    add_sections("fade.h", BOTH)
    add_sections("falcon.h", FALCON)
    add_sections("blit.h c2p_screen.h c2p.h", AMIGA)
    add_sections("chunky.h", A1200 " and on " FALCON)
    add_sections("aga.h", A1200)
    add_sections("motion.h unpack.h words.h", BOTH)
    add_sections("stream.h", AMIGA)
    add_sections("cycle.h", MOSTLY_OCS)
    add_sections("lights.h tubes.h clouds.h ripples.h zoomer.h droplet.h", AMIGA)
    add_sections("mapper.h leaves.h plasma.h speedcode.h water.h", AMIGA)
    add_sections("bitplanes.h", A1200)
    add_sections("polar_zoom.h terrain.h scene.h", A1200 " and on " FALCON)
}

function add_sections(headers, where,    name, count, i) {
    count = split(headers, name, " ")
    for (i = 1; i <= count; i++) {
        sections[++section_count] = name[i]
        machines[name[i]] = where
    }
}

function report(place, message) {
    print place ": " message > "/dev/stderr"
    failed = 1
}

function first_sentence(text) {
    return match(text, /[.]( |$)/) ? substr(text, 1, RSTART) : text
}

function relative(path,    from) {
    from = page
    while (match(from, /^[^\/]*\//) && substr(from, 1, RLENGTH) == substr(path, 1, RLENGTH)) {
        from = substr(from, RLENGTH + 1)
        path = substr(path, RLENGTH + 1)
    }
    sub(/[^\/]*$/, "", from)
    gsub(/[^\/]+/, "..", from)
    return from path
}

# A link bears the title of its page.
function link(path, place,    title) {
    if ((getline title < path) <= 0 || !sub(/^# /, "", title))
        report(place, path " is missing, or does not begin with a title")
    close(path)
    return "[" title "](" relative(path) ")"
}

function links(name,    text, path, count, list, i) {
    for (text = introduction[name]; match(text, /docs\/[a-z0-9\/-]+[.]md/); text = substr(text, RSTART + RLENGTH))
        path[++count] = substr(text, RSTART, RLENGTH)
    if (!count)
        report(name, "its first comment names no page of the manual")
    for (i = 1; i <= count; i++)
        list = list (i == 1 ? "" : i == count ? " and\n" : ",\n") link(path[i], name)
    return list
}

# Puts the names from the sources between backquotes.
function marked(text) {
    gsub(/Tm[A-Z][A-Za-z0-9]*|(TM|tm)_[A-Za-z0-9_]+|[$][0-9A-Z]+/, "`&`", text)
    gsub(/``/, "`", text)
    gsub(/[|]/, "\\|", text)
    return text
}

function add_row(function_name, text,    label) {
    if (match(text, /^(Tm|TM_)[A-Za-z0-9_]+:/)) {
        label = "`" substr(text, 1, RLENGTH - 1) "`"
        text = toupper(substr(text, RLENGTH + 2, 1)) substr(text, RLENGTH + 3)
    }
    sub(/(^| )(In|Out|Changes): .*/, "", text)
    if (text !~ /[.]( |$)/)
        report(FILENAME ":" FNR, function_name " needs a comment whose first sentence says what it does")
    if (!(header in machines) && !(header in rows))
        report(FILENAME, "add this header, with its machines, to the sections in scripts/list-routines.awk")
    rows[header] = rows[header] "| " label " | `" function_name "` | " marked(first_sentence(text)) " |\n"
}

function print_section(name,    topic) {
    topic = introduction[name]
    sub(/[;.]( .*)?$/, "", topic)
    print "\n## " topic "\n"
    print "These routines are declared in `" name "`, and run on " machines[name] "."
    print "See " links(name) ".\n"
    printf "| In assembly | In C | What it does |\n|---|---|---|\n%s", rows[name]
}

# The functions of formats/NAME.h are listed under NAME.h, which includes it.
FNR == 1 {
    header = FILENAME
    sub(/.*\//, "", header)
    comment = ""
}

/^\/\/ Generated from / { next }

/^\/\// {
    sub(/^\/\/ */, "")
    comment = comment (comment == "" ? "" : " ") $0
    next
}

/^[A-Za-z]/ && !/^typedef/ && comment !~ /^Private:/ && match($0, /tm_[a-z0-9_]+[(]/) {
    add_row(substr($0, RSTART, RLENGTH - 1), comment)
}

{
    if (introduction[header] == "" && FILENAME !~ /formats\/[^\/]*$/)
        introduction[header] = comment
    comment = ""
}

END {
    print "# Index of routines\n"
    print "A part, which is one effect of a demo, can call these routines of the runtime. The calls to the kernel and the"
    print "display come first, then the other building blocks, and then the effects.\n"
    print "Each section names a C header in `share/trackmill/include`, which gives the routines' arguments and rules. Most"
    print "headers have a twin for assembly that ends in `.i`, with the same constants.\n"
    print "In assembly, call a routine as in `jsr TmCopperEnd`. A name that begins with `TM_` is a call to the kernel, as in"
    print "`jsr TM_END_PART(a5)`. A routine with no name in assembly is only for C. The few helpers that only assembly calls,"
    print "such as the 32-bit divisions, are described in " link("docs/coding/c.md", page) ".\n"
    print "<!-- `make format` writes this page from the headers' comments. Change those, and not the page. -->"
    for (i = 1; i <= section_count; i++) {
        if (sections[i] in rows)
            print_section(sections[i])
        else
            report("scripts/list-routines.awk", sections[i] " has a section, but no routines")
    }
    exit failed
}
