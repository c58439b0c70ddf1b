#!/usr/bin/env bash
# The Atari 2600's logo, title and outline kernels show their previews, in every pixel, on Stella.
# vcs-run also fails if any frame has the wrong number of lines.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

parts=$root/tests/target/vcs_bitmaps
echo 'Wax jig, quiz (42) ♥' >words.txt
vcs-convert -q text words.txt

# The parts whiten the line on which each kernel says that it returns, counted from its last.
declare -A returns=([logo]=3 [title]=3 [outline]=2)

# check KIND "WIDTH HEIGHT LINE" FRAMES [OPTION...], with seeded noise for art. LINE is that of
# vcs_noise, or a logo's opening.
check() {
    local kind=$1 frames=$3 frame shots=() sizes mark
    read -r -a sizes <<<"$2"
    seed=$((seed + 1))
    vcs_noise "$kind" "$tv" $seed "${sizes[@]}" | pnmtopng >art.png
    local convert=(vcs-convert -q "$kind" art.png --tv "$tv" --name "$kind" --report art.json "${@:4}")
    for frame in $frames; do
        "${convert[@]}" --frame "$frame" --preview "preview$frame.bmp"
        shots+=(--shot "$frame=shot$frame.png")
    done
    { printf '%s\n' "OPENING = ${sizes[2]}" 'SWAY = 0' && cat "$parts/$kind.s"; } >part.s
    vcs-build -q part.s --tv "$tv" -I "$parts" -o part.bin
    vcs-run -q part.bin --headless "${shots[@]}"
    mark=$(($(jq '.top + .height - 1' art.json) + returns[$kind]))
    for frame in $frames; do
        cmp -s <(pngtopam "shot$frame.png") <(bmptopnm -quiet "preview$frame.bmp" | pnmpaste "$tv.ppm" 0 $mark) ||
            fail "frame $frame of the $kind ($2, $tv, seed $seed) is not its preview"
    done
}

# check_sway PIXELS: the hearts of the last outline's frame 83 move, above and below its scroller.
check_sway() {
    local top
    sed "s/^SWAY = 0/SWAY = $1/" part.s >swayed.s
    vcs-build -q swayed.s --tv "$tv" -I "$parts" -o swayed.bin
    vcs-run -q swayed.bin --shot 83=swayed.png
    for top in $(jq '.top, .top + .height - 60' art.json); do
        cmp <(pngtopam swayed.png | pamcut $((200 - 2 * $1)) "$top" 100 60) \
            <(bmptopnm -quiet preview83.bmp | pamcut 200 "$top" 100 60)
    done
}

# The part on the kernel's page must build, with the art that was checked last.
check_page() {
    vcs-convert -q "$1" art.png --tv "$tv" -o "$2.inc"
    awk '/^```/ { inside = $0 == "```asm"; next } inside' "$root/docs/vcs/vcs-$1.md" >page.s
    vcs-build -q page.s --tv "$tv" -o page.bin
}

ppmmake rgb:d4/d4/d3 320 1 >pal.ppm
ppmmake rgb:ea/ea/e9 320 1 >ntsc.ppm
seed=0
for tv in pal ntsc; do
    check logo '160 33 40' "$(if is_full; then seq 121; else echo 7 8 21 58 91 120 121; fi)"
    check logo '75 160 13' '1 30 62' --opening 13
    check_page logo name
    check title '144 176 40' 2
    check title '97 60 6' 2
    check_page title name
    check outline '64 180 101' '1 22 49 83 200' --scroller-line 101 --text words.txt
    check_sway "$([[ $tv == pal ]] && echo 7 || echo -8)"
    check outline '64 40 0' '23 78' --scroller-line 0 --text words.txt
    check_page outline moon
    is_full || continue
    check logo '160 9 1' "$(seq 160)" --opening 1
    for width in {48..143}; do
        check title "$width $((66 + width % 5 * 2)) $((2 + width % 3 * 2))" 2
    done
    for line in {37..128..7}; do
        check outline "64 180 $line" "$((line + 1)) $((line + 50))" --scroller-line "$line" --text words.txt
    done
    check outline '64 120 51' "$(seq 84)" --scroller-line 51 --text words.txt
done
