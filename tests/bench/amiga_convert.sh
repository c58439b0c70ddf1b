#!/usr/bin/env bash
# Quality and CPU time of every mode on the photos, beside netpbm's; and the memory for a huge source.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
need_corpus

# Each of these takes PHOTO and the mode's options, and writes out.iff.
undithered_rgb() {
    amiga-convert -q "$@" -o out.iff --metric rgb --dither none
}

netpbm() {
    pngtopnm "$1" >photo.ppm
    if [[ $2 == --mode ]]; then
        ppmtoilbm -quiet "-$3" photo.ppm >out.iff
    else
        pnmcolormap -quiet -meanpixel "$3" photo.ppm | pamdepth $(($3 > 32 ? 255 : 15)) |
            pamdepth 255 >palette.ppm
        pnmremap -quiet -mapfile palette.ppm photo.ppm | ppmtoilbm -quiet -maxplanes 8 >out.iff
    fi
}

TIMEFORMAT='%U %S'
printf '%-24s%-16s%8s%8s\n' mode method dB 'CPU s'
for mode in "--colors "{16,32} "--mode ehb" "--colors 16 --sliced" "--mode ham6"{," --sliced"} \
    "--colors 256" "--mode ham8"; do
    read -ra options <<<"$mode"
    for method in netpbm undithered_rgb; do
        [[ $method != netpbm || ($mode != *sliced && $mode != *ehb) ]] || continue
        rm -f cpu.txt
        psnr=$(for photo in "$TRACKMILL_CORPUS"/photos/*.png; do
            { time "$method" "$photo" "${options[@]}"; } 2>>cpu.txt
            ilbm_psnr "$photo" out.iff "$mode"
        done | mean)
        printf '%-24s%-16s%8s%8s\n' "$mode" "$method" "$psnr" "$(awk '{ print $1 + $2 }' cpu.txt | mean)"
    done
done

# Noise does not pack, so this is the largest that such a file can be.
{ printf 'P6 8192 8192 255\n' && head -c $((8192 * 8192 * 3)) /dev/urandom; } | pamtopng >huge.png
amiga-convert -q huge.png --resize 320x256 -o out.iff &
peak=0
while size=$(awk '/^VmHWM/ { print $2 }' "/proc/$!/status" 2>/dev/null) && [[ $size ]]; do
    peak=$size
    sleep 0.05
done
wait $!
echo "8192x8192 to 320x256: $((peak / 1024)) MB at the peak"
