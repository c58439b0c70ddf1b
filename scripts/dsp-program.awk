# awk -v name=NAME -f dsp-program.awk LOADER.out PROGRAM.out
# Joins two outputs of a56 into the words that boot the DSP, as the C constant NAME: the internal
# program memory with the loader laid over it, and then the loader's sections.

function number(digits,    i, value) {
    for (i = 1; i <= length(digits); i++)
        value = value * 16 + index("0123456789ABCDEF", substr(digits, i, 1)) - 1
    return value
}

function put(word) {
    printf "%d,%d,%d,\n", int(word / 65536), int(word / 256) % 256, word % 256
}

function put_sections(space,    at, end) {
    for (at = 0; at < SPACE_WORDS; at++) {
        for (end = at; (space, end) in rest; end++)
            continue
        if (end == at)
            continue
        put(space); put(at); put(end - at)
        for (; at < end; at++)
            put(rest[space, at])
    }
}

BEGIN { BOOT_WORDS = 512; SPACE_WORDS = 32768; END_OF_SECTIONS = 4 }
$1 !~ /^[PXY]$/ { next }
{ space = index("PXY", $1) - 1; at = number($2); word = number($3) }
NR == FNR { boot[at] = word; next }
space == 0 && at > 0 && at in boot {
    print name ": the word at p:$" $2 " lies in the loader; move it" >"/dev/stderr"
    failed = 1
    exit 1
}
space == 0 && at > 0 && at < BOOT_WORDS { boot[at] = word; next }
{ rest[space, at] = word }

END {
    if (failed)
        exit 1
    print "#include \"base/bytes.h\"\nstatic const uint8_t data[] = {"
    for (at = 0; at < BOOT_WORDS; at++)
        put(boot[at])
    for (space = 0; space < 3; space++)
        put_sections(space)
    put(END_OF_SECTIONS)
    print "};\nconst tm_bytes " name " = {data, sizeof data};"
}
