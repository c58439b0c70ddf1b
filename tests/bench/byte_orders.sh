#!/usr/bin/env bash
# What each way to pack makes of 32-colour photos, and how long a 68000 takes to undo it.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
need_corpus

for photo in "$TRACKMILL_CORPUS"/photos/*.png; do
    amiga-convert -q "$photo" --colors 32 --dither floyd-steinberg -o "${photo##*/}.raw"
done
printf '%-18s%8s%10s\n' method bytes '68000 s'
for method in zx0 deflate ordered-zx0 ordered 'ordered --best'; do
    for picture in ./*.raw; do
        # shellcheck disable=SC2086
        amiga-pack -q --method $method "$picture" -o /dev/null --report -
    done | jq -rs '"\(map(.packed_size) | add / length) \(map(.cycles) | add / length / 7093790)"' |
        xargs printf '%-18s%8.0f%10.2f\n' "$method"
done
