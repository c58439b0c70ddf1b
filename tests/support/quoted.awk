# awk -f quoted.awk QUOTATION PRINTED: succeeds if each line of the quotation is in the printed text,
# in that order. A page may wrap a long line, and "..." stands for what it leaves out.
#
# The words must be the same. Sizes and times vary with the compiler and the libraries, so a number
# may be out by 2 or by a tenth. An address, or a register's value, may be any other.

# Appends the words of the line to a list, with each number as a word by itself.
function add_words(line, list, count,    words, total, i) {
    gsub(/[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]/, "ADDRESS", line)
    gsub(/[0-9]+(\.[0-9]+)?/, " & ", line)
    total = split(line, words)
    for (i = 1; i <= total; i++)
        list[++count] = words[i]
    return count
}

function alike(quoted, printed,    error) {
    if (quoted !~ /^[0-9]/ || printed !~ /^[0-9]/)
        return quoted == printed
    error = quoted - printed
    return error * error <= 4 || error * error <= quoted * quoted / 100
}

# Looks for the text after the place `at`, and moves that past it.
function find(text,    wanted, count, start, i) {
    count = add_words(text, wanted, 0)
    for (start = at; start + count <= heard_count; start++) {
        for (i = 1; i <= count && alike(wanted[i], heard[start + i]); i++)
            ;
        if (i > count) {
            at = start + count
            return 1
        }
    }
    return 0
}

FILENAME == ARGV[1] { quotation = quotation $0 "\n"; next }
{ heard_count = add_words($0, heard, heard_count) }

END {
    pieces = split(quotation, piece, /\n|\.\.\./)
    for (n = 1; n <= pieces; n++) {
        if (!find(piece[n])) {
            print "not printed: " piece[n] >"/dev/stderr"
            exit 1
        }
    }
}
