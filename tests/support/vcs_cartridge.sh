# shellcheck shell=bash
# For the tests of vcs-build and vcs-run. Source it in place of test.sh.
# shellcheck source=tests/support/test.sh
source "$(dirname "${BASH_SOURCE[0]}")/test.sh"
! under_wine || skip "cc65 and Stella for Windows are not at hand"
need_program ca65
need_program stella
cp "$root"/tests/target/vcs/*.s .

# part NAME UPDATE [MORE]: a part with that code, whose lines are parted by bars.
part() {
    printf '.include "vcs.inc"\nVCS_PART Idle, Update, Idle\n.code\nUpdate: %s\nIdle: rts\n%s\n' \
        "$2" "${3:-}" | tr '|' '\n' >"$1.s"
}

# pixels PICTURE LINE prints a 1 for each of the console's pixels that is lit, and else a 0.
pixels() {
    pngtopam "$1" | pamcut -top "$2" -height 1 | ppmtopgm | pamtable |
        awk '{ for (x = 1; x <= NF; x += 2) printf "%d", ($x > 100) }'
}

# playfield_byte PICTURE LINE prints what PF1 holds there.
playfield_byte() {
    local bits
    bits=$(pixels "$1" "$2" | cut -c17,21,25,29,33,37,41,45)
    echo $((2#$bits))
}
