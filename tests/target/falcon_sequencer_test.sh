#!/usr/bin/env bash
# The Falcon keeps the same time on both monitors, with one to three screens and both ways to wait.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"
need_program hatari

cp "$root/tests/target/falcon/observer.c" .
parts=()
# add_part SCREENS NO_WAIT WORK
add_part() {
    falcon_make OUT="$1$2$3" PART_FLAGS="-DSCREENS=$1 -DNO_WAIT=$2 -DWORK=$3" "$1$2$3/observer.exe"
    parts+=("\"file\": \"$1$2$3/observer.exe\", \"load_during\": \"start-up\"")
}
add_part 1 0 0
add_part 2 0 0
add_part 3 0 3
add_part 3 1 3
part_frames=33 falcon_layout "${parts[@]}"
adf-build -q --draft layout.json -o demo/

# Each part's value of that name.
logged() {
    sed -n "s/^$1 \\$/0x/p" run.log | xargs printf '%d\n' | xargs
}

# near NAME VALUE...: within two, since the monitor does not keep step with the frames.
near() {
    local expected=("${@:2}") part=0
    for value in $(logged "$1"); do
        (((value - expected[part++]) ** 2 <= 4)) || fail "$1 are $(logged "$1"), not ${*:2}"
    done
    equal "$part" 4
}

# run OPTION...
run() {
    falcon-run -q demo --log run.log --report run.json --no-sheet "$@"
    equal "$(logged frame)" '30 30 30 31'
    equal "$(logged torn)" '1 0 0 0'
    equal "$(logged unused)" '0 0 0 0'
    equal "$(logged prepared)" '1 1 1 1'
}

# In those 0.6 seconds, a picture of three ticks that waits takes two blanks of either monitor.
run
equal "$(logged monitor)" '50 50 50 50'
equal "$(logged fast)" '0 0 0 0'
near blanks 30 30 30 31
near pictures 30 30 15 20

run --monitor vga --model Falcon-fast
equal "$(logged monitor)" '160 160 160 160'
equal "$(logged fast)" '10 10 10 10'
near blanks 36 36 36 37
near pictures 36 36 18 20
