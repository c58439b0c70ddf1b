#!/usr/bin/env bash
# C as Bartman's m68k-amiga-elf toolchain builds it. Without that on PATH, Debian's GCC stands in with
# the same flags and types.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
share=$build/share/trackmill

cp "$root/tests/target/toolchains/elf.c" part.c
printf '\17\360' >yellow.raw
cross=m68k-amiga-elf-
command -v ${cross}gcc >/dev/null || cross=m68k-linux-gnu-
like_elf=(-U__linux__ -U__INT32_TYPE__ '-D__INT32_TYPE__=long' -U__UINT32_TYPE__ '-D__UINT32_TYPE__=__typeof__(0UL)')

MAKEFLAGS='' make -s -f "$share/trackmill.mk" CROSS=$cross build/part.exe \
    PART_FLAGS="-Werror $(printf "'%s' " "${like_elf[@]}")"

# The manual's command, with the flags of that toolchain's own template.
sed -n '/^## Bartman/,/^## /s/^    //p' "$root/docs/coding/toolchains.md" |
    sed "s|PREFIX/share/trackmill|$share|g; s|m68k-amiga-elf-gcc|m68k-linux-gnu-gcc -Werror -Wl,--build-id=none -U__linux__|" >manual.sh
bash -e manual.sh

jq -n '{parts: ({make: "build/part.exe", manual: "part.exe"} | to_entries |
    map({id: .key, file: .value, duration: 10, load_during: "start-up"}))}' >layout.json
adf-build -q --draft layout.json -o demo.adf
amiga-run -q demo.adf --log log --shot make+5=make.png --shot manual+5=manual.png
ppmmake yellow 320 100 | pnmtopng >yellow.png
shows make.png yellow.png
shows manual.png yellow.png
equal "$(logged log square | xargs)" '3969 3969'
equal "$(logged log chip | awk '$1 < 2^19' | wc -l)" 2
equal "$(logged log head | xargs)" "$((0xf0f)) $((0xf0f))"

# That GCC keeps its frames in a5, so no header may claim that register.
equal "$(grep -rl '"a5"' "$share/include/" || true)" ''
