# shellcheck shell=bash
pamseq 3 3 -tupletype=RGB | pamdepth 255 | pamtopnm | pnmtile 24 6 >picture.ppm
checker code
for method in zx0 deflate ordered; do
    amiga-pack -q --method $method code.exe -o seeds/code.$method
    amiga-pack -q --method $method picture.ppm -o seeds/picture.$method
done
ppmforge -quiet -clouds -seed 1 -width 96 -height 64 | pamtopng >clouds.png
for colors in 8 32; do
    amiga-convert -q clouds.png --colors $colors -o clouds.raw
    amiga-pack -q --method ordered clouds.raw -o seeds/clouds-$colors.ordered
done
