#!/usr/bin/env bash
# Size, CPU time and 68000 cycles of each way to pack, beside salvador when it is on PATH.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
need_corpus

# Each packer takes IN and OUT.
ours() {
    amiga-pack -q "${@:1:$#-1}" -o "${@: -1}"
}

pack_all() {
    for file in "$TRACKMILL_CORPUS"/packing/*.bin; do
        "$@" "$file" "${file##*/}.packed"
    done
}

# measure TITLE PACKER...: prints a row, with the least CPU time of three runs.
measure() {
    local title=$1 seconds bytes cycles
    shift
    seconds=$(for _ in 1 2 3; do time pack_all "$@"; done 2>&1 |
        awk '{ print $1 + $2 }' | sort -g | sed -n 1p)
    for file in "$TRACKMILL_CORPUS"/packing/*.bin; do
        amiga-pack -qd "${file##*/}.packed" -o - --report "${file##*/}.json" | cmp - "$file"
    done
    bytes=$(jq -s 'map(.packed_size) | add' ./*.json)
    cycles=$(jq -s '(map(.cycles) | add) / (map(.size) | add)' ./*.json)
    : "${first_seconds:=$seconds}"
    printf '%-18s%8d%8.2f%14.3f%15.1f\n' "$title" "$bytes" "$seconds" \
        "$(jq -n "$seconds / $first_seconds")" "$cycles"
}

TIMEFORMAT='%U %S'
printf '%-18s%8s%8s%14s%15s\n' packer bytes 'CPU s' 'time / first' 'cycles a byte'
if command -v salvador >/dev/null; then
    measure salvador salvador
fi
for method in zx0 deflate; do
    measure $method ours --method $method
    measure "$method --quick" ours --method $method --quick
    measure "$method --best" ours --method $method --best
done
measure ordered ours --method ordered
measure ordered-zx0 ours --method ordered-zx0
