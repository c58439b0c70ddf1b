#!/usr/bin/env bash
# The line, cube, rotocubes and fireworks kernels on Stella, with seeded inputs: chosen frames equal
# the preview in every pixel, and vcs-run finds that every frame has its exact number of lines.
# shellcheck source=tests/support/test.sh
. "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/vcs_motion.sh
. "$root/tests/support/vcs_motion.sh"
need_program ca65
need_program stella

# run FRAME...: builds part.s, and takes FRAME.png for each.
run() {
    local frame shots=()
    for frame; do shots+=(--shot "$frame=$frame.png"); done
    echo '{"parts": [{"id": "part", "file": "part.s", "duration": 130}]}' >layout.json
    vcs-build -q layout.json --tv "$tv" -o part.bin >/dev/null
    vcs-run -q part.bin --headless "${shots[@]}"
}

same_picture() {
    pngtopnm "$1" | ppmtoppm | cmp -s - "$2" || fail "on $tv, $3"
}

# check KIND PREFIX INPUT [OPTION...]
check() {
    local kind=$1 prefix=$2 frame frames=(2 24 37 71 96)
    shift 2
    ! is_full || mapfile -t frames < <(seq 2 3 125)
    vcs-convert -q "$kind" "$@" --tv "$tv" -o data.inc 2>/dev/null
    printf '%s\n' '.include "vcs.inc"' "VCS_PART ${prefix}Init, ${prefix}Update, ${prefix}Draw" \
        .rodata '.include "data.inc"' ".include \"kernels/$kind.inc\"" >part.s
    run "${frames[@]}"
    for frame in "${frames[@]}"; do
        vcs-convert -q "$kind" "$@" --tv "$tv" -o data.inc --frame "$frame" --preview shown.png 2>/dev/null
        pngtopnm shown.png | ppmtoppm >shown.ppm
        [[ $(tail -c +16 shown.ppm | tr -d '\0' | wc -c) -gt 30 ]] || fail "$kind's frame $frame is black"
        same_picture "$frame.png" shown.ppm "frame $frame of $kind differs from its preview: $(<"$1")"
    done
}

# check_figure POINTS SEGMENTS
check_figure() {
    local try
    for ((try = 0; try < 100; try++)); do
        random_figure "$1" "$2" >figure.json
        if vcs-convert -q lines figure.json --tv "$tv" -o data.inc 2>/dev/null; then
            check lines Lines figure.json
            return
        fi
    done
    fail "no figure was accepted"
}

# Every width, in any order and palette, against a picture that vcs-convert has no part in.
check_any_widths() {
    local i bytes=() lines=192 colors=(b4b42a d25150 4980cc 51b350)
    [[ $tv == ntsc ]] || lines=228 colors=(9c831a 45a744 c1606b 5680de)
    for ((i = 0; i < 256; i++)); do
        roll 0 "$i"
        bytes[i]=${bytes[n]:-0}
        bytes[n]=$((i / 64 * 64 + i % 64 % 57))
    done
    printf '{"boxes": [{}], "palettes": [["#%s"], ["#%s"], ["#%s"], ["#%s"]]}' "${colors[@]}" >flat.json
    vcs-convert -q rotocubes flat.json --tv "$tv" -o data.inc
    cat >part.s <<EOF
.include "vcs.inc"
VCS_PART Fill, Fill, RotoShow
.rodata
.include "data.inc"
.include "kernels/rotocubes.inc"
Bytes:  .byte $(IFS=, && echo "${bytes[*]},${bytes[*]}")
Fill:   ldx #0
        ldy VcsFrame
:       lda Bytes,y
        sta RotoRows,x
        iny
        iny
        inx
        cpx #ROTO_ROWS
        bne :-
        rts
EOF
    run 1 2 75 76
    for i in 1 2 75 76; do
        awk -v frame=$i -v lines=$lines -v list="${bytes[*]}" \
            -v channels="$(for c in "${colors[@]}"; do printf '%d %d %d,' "0x${c:0:2}" "0x${c:2:2}" "0x${c:4:2}"; done)" '
            BEGIN {
                split(list, bytes, " ")
                split(channels, colors, ",")
                print "P3 160", lines, 255
                for (y = 86 - lines / 2; y < 86 + lines / 2; y++) {
                    byte = y < 0 || y >= 172 ? 0 : bytes[(frame + y - y % 2) % 256 + 1]
                    for (x = -80; x < 80; x++)
                        print (x >= -(byte % 64) && x < byte % 64 ? colors[int(byte / 64) + 1] : "0 0 0")
                }
            }' | pamenlarge -xscale 2 | ppmtoppm >wanted.ppm
        same_picture $i.png wanted.ppm "the spans of frame $i are wrong"
    done
}

rounds=1
! is_full || rounds=12
for ((round = 0; round < rounds; round++)); do
    for tv in ntsc pal; do
        check_figure 10 10
        roll 2 9
        check_figure "$n" "$n"
        prism 4 1.4 >mesh.obj
        check cube Cube mesh.obj --spin 1.5 --edge-color '#f80' --edge-color '#08f'
        if [[ $tv == pal ]]; then tetrahedron; else prism $((5 - round % 3)) 1; fi >mesh.obj
        check cube Cube mesh.obj --spin 1 --flow --edge-color '#f80' --edge-color '#08f'
        random_tower 18 $((round % 3 == 1 ? 18 : 48)) >tower.json
        check rotocubes Roto tower.json
        check_any_widths
        roll 18 31
        random_fireworks $((round ? n : 32)) >night.json
        check fireworks Fire night.json
    done
done
