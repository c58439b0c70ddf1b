#!/usr/bin/env bash
# The JSON Schemas accept sound files and refuse a slip, and the layout's names every key.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/schemas.sh
source "$root/tests/support/schemas.sh"

valid layout "$root"/tests/data/layouts/*.json || fail "$(<errors.txt)"
echo '{"channels": ["x", "y"], "keys": [{"frame": 0, "x": 1, "y": 2, "stop": true},
    {"frame": 9, "x": 3, "y": 4}]}' >path.json
valid path path.json || fail "$(<errors.txt)"
echo '{"pictures": ["a.png"], "points": [[1, 2]], "radius": 1}' >palettes.json
valid key-palettes palettes.json || fail "$(<errors.txt)"
echo '{"parts": [{"id": "a", "file": "a", "duraton": 5}]}' >slip.json
valid layout slip.json && fail 'the schema accepts an unknown key'

equal "$(jq -r '.. | .properties? // empty | keys[]' "$root/schemas/layout.json" | sort -u |
    while read -r key; do
        grep -qF "\"$key\"" "$root"/lib/show/layout*.c "$root/lib/machine/machine.c" || echo "$key"
    done)" ''
# shellcheck disable=SC2016
equal "$(cut -s -d'|' -f2 "$root/docs/building/layout.md" |
    grep -oP '`\K[a-z_]+(?=`)' | while read -r key; do
        grep -qF "\"$key\":" "$root/schemas/layout.json" || echo "$key"
    done)" ''
