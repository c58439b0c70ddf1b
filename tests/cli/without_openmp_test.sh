#!/usr/bin/env bash
# Commands that are built without OpenMP write the same bytes as those that run on three threads.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

commands=(adf-build amiga-convert polar-zoom sample-plan zoomer-order)
serial=$build/without-openmp
cmake -S "$root" -B "$serial" -DCMAKE_DISABLE_FIND_PACKAGE_OpenMP=ON -DBUILD_TESTING=OFF \
    -DTRACKMILL_WERROR=ON >/dev/null
MAKEFLAGS='' cmake --build "$serial" -j 2 --target "${commands[@]}" >/dev/null
for name in "${commands[@]}"; do
    contains "$(ldd "$build/bin/$name")" omp.so
    [[ $(ldd "$serial/bin/$name") != *omp.so* ]] || fail "$name still uses OpenMP"
done

for channel in 1 2 3; do
    pgmnoise -randomseed $channel 16 12 | pamscale -quiet -filter=cubic 20 >$channel.pgm
done
rgb3toppm {1,2,3}.pgm | pamtopng >large.png
pngtopam large.png | pamcut -width 96 -height 64 | pamtopng >small.png
make_module '0 428 1 000, 40 0 0 C00, 70:1 0 0 801, 100:1 428 2 000' >tune.mod

# convert FOLDER
convert() {
    mkdir "$1" && cd "$1"
    amiga-convert -q ../small.png --colors 16 -o search.iff
    amiga-convert -q ../small.png --colors 8 --dither checker -o checker.iff
    amiga-convert -q ../small.png --colors 16 --sliced -o sliced.iff
    amiga-convert -q ../small.png --mode ham6 -o ham6.iff
    amiga-convert -q ../small.png --mode ham8 --dither none -o ham8.iff
    polar-zoom -q ../large.png --size 96x64 -o polar.raw --preview polar.png --at 1
    zoomer-order -q ../large.png --size 64x64 --order greedy --duration 1 -o zoom
    sample-plan -q ../tune.mod --chip 2054 -o tune --report tune.json
    echo '{"parts": [{"id": "a", "file": "search.iff"},
        {"id": "b", "file": "ham6.iff", "start": {"seconds": 9}}],
        "end": {"seconds": 12}}' >layout.json
    adf-build -q --draft layout.json -o demo.adf
}
(OMP_NUM_THREADS=3 convert threads)
(PATH=$serial/bin:$PATH convert serial)
diff -r threads serial
