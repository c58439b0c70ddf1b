#!/usr/bin/env bash
# The default search on the photos: SSIMULACRA2 score, PSNR, packed bytes and CPU time in each mode.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
need_corpus
need_program ssimulacra2

TIMEFORMAT='%U %S'
export OMP_WAIT_POLICY=passive

# column N: the mean of that figure.
column() {
    cut -d' ' -f"$1" figures.txt | mean
}

# measure OPTION... prints a row.
measure() {
    local photo
    rm -f cpu.txt
    for photo in "$TRACKMILL_CORPUS"/photos/*.png; do
        { time amiga-convert -q "$photo" "$@" -o out.iff --preview out.png --report out.json; } 2>>cpu.txt
        echo "$(ssimulacra2 "$photo" out.png) $(jq -r '"\(.psnr) \(.packed_bytes)"' out.json)"
    done >figures.txt
    printf '%-32s%8s%8s%10s%8s\n' "$*" "$(column 1)" "$(column 2)" "$(column 3)" \
        "$(awk '{ print $1 + $2 }' cpu.txt | mean)"
}

printf '%-32s%8s%8s%10s%8s\n' options score dB bytes 'CPU s'
for mode in "-c "{16,32} "-m ehb" "-c 16 --sliced" "-m ham6"{," --sliced"} "-c 256" "-m ham8" \
    {"-m ehb","-c 256","-m ham8"}" --sliced" "-c "{16,32}" --best" \
    "-c 32 --dither floyd-steinberg" "-c 32 --max-packed 20k"; do
    read -ra options <<<"$mode"
    measure "${options[@]}"
done

photos=("$TRACKMILL_CORPUS"/photos/*.png)
for mode in "-c 32" "-m ham6" "-c 256" "-m ham8"; do
    read -ra options <<<"$mode"
    printf '%s at 1280x512, user and system seconds: ' "$mode"
    { time amiga-convert -q "${photos[0]}" --resize 1280x512 "${options[@]}" -o out.iff; } 2>&1
done
