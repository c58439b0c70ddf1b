#!/usr/bin/env bash
# assemble-dsp.sh A56 NAME SOURCE OUTPUT.c [FORMAT.i...] assembles a program for the Falcon's DSP
# with its loader, as the C constant NAME. The source may use the constants of the generated includes.
set -euo pipefail
a56=$1 name=$2 source=$3 output=$4
shift 4
root=$(dirname "$0")/..
dsp=$root/target/falcon/dsp

# a56 exits with 0 after a warning, and some of those mean wrong code.
assemble() {
    local listing=$output.$2.lst
    cat "$output.equ" "$dsp/registers.a56" >"$output.a56"
    printf '\tinclude "%s"\n' "$1" >>"$output.a56"
    if ! "$a56" -l -o "$output.$2" "$output.a56" >"$listing" 2>&1 ||
        ! grep -q '^errors=0' "$listing" || ! grep -q '^warnings=0' "$listing"; then
        grep -E 'line [0-9]+' "$listing" >&2 || tail "$listing" >&2
        exit 1
    fi
}

awk '$2 == "equ" { print $1, $2, $3 }' "$@" /dev/null >"$output.equ"
assemble "$dsp/loader.a56" loader
assemble "$source" program
awk -v name="$name" -f "$root/scripts/dsp-program.awk" "$output.loader" "$output.program" >"$output.new"
mv "$output.new" "$output"
