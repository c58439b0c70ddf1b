#!/usr/bin/env bash
# check-macos.sh BUILD_FOLDER JOBS compiles and links every command for both kinds of Mac, with
# warnings as errors. The libraries are stood in for by Debian's headers and lists of their
# functions, so any other name must be one that macOS has.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$(realpath -m "$1") jobs=$2
export TRACKMILL_CROSS=$build ZIG_GLOBAL_CACHE_DIR=$build/cache ZIG_LOCAL_CACHE_DIR=$build/cache
prefix=$build/macos descriptions=$build/macos/share/trackmill-pkgconfig
system=$(gcc -print-multiarch)

PATH=$PATH:$build/zig/bin
if ! command -v zig >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "This check needs zig on PATH, or micromamba to install it" >&2
        exit 1
    fi
    micromamba create --yes --quiet --prefix "$build/zig" --channel conda-forge zig=0.15
fi

# stand_in PACKAGE LIBRARY HEADER...: a header may be a folder. None of Linux's own comes with them.
stand_in() {
    local package=$1 library=$2 names
    ln -sf "${@:3}" "$prefix/include"
    names=$(find /usr/lib{,/"$system"} -maxdepth 1 -type f -name "lib$library.so*" \
        -exec nm -D --defined-only --without-symbol-versions {} + |
        awk '$2 ~ /^[BDRT]$/ { print "_" $3 }' | sort -u | paste -sd,)
    local targets='targets: [ x86_64-macos, arm64-macos ]'
    printf '%s\n' '--- !tapi-tbd' 'tbd-version: 4' "$targets" "install-name: lib$library.dylib" \
        'exports:' "  - $targets" "    symbols: [ $names ]" '...' >"$prefix/lib/lib$library.tbd"
    printf '%s\n' "Name: $package" 'Description:' 'Version: 0' "Libs: -L$prefix/lib -l$library" \
        "Cflags: -I$prefix/include ${flags:-}" >"$descriptions/$package.pc"
}

mkdir -p "$prefix"/{include,lib} "$descriptions"
(
    cd /usr/include
    stand_in expat expat "$PWD"/expat*.h
    stand_in lcms2 lcms2 "$PWD"/lcms2.h
    stand_in libcjson cjson "$PWD"/cjson
    stand_in libdeflate deflate "$PWD"/libdeflate.h
    stand_in libexif exif "$PWD"/libexif
    stand_in libzip zip "$PWD"/zip*.h
    stand_in samplerate samplerate "$PWD"/samplerate.h
    stand_in sndfile sndfile "$PWD"/sndfile.h
    stand_in spng spng "$PWD"/spng.h
    stand_in twolame twolame "$PWD"/twolame.h
    stand_in zlib z "$PWD"/{zlib,zconf}.h
    stand_in zopfli zopfli "$PWD"/zopfli/zopfli.h
    magick=$(echo ImageMagick-?) magick=${magick##* }
    # Homebrew's has floats for samples.
    flags="-I$PWD/$magick -I$PWD/$system/$magick"
    flags+=" -DMAGICKCORE_QUANTUM_DEPTH=16 -DMAGICKCORE_HDRI_ENABLE=1"
    stand_in MagickCore "MagickCore-${magick#*-}.Q16" "$PWD/$magick"
)

build_for() {
    local processor=$1
    export TRACKMILL_PROCESSOR=$processor
    # Apple's Clang has this in its runtime, for __builtin_cpu_supports, and Zig does not.
    local runtime=$prefix/lib/$processor.o
    zig cc -target "$processor-macos" -c -x c - -o "$runtime" <<<'unsigned __cpu_model[4] = {0};'
    cmake -S . -B "$build/$processor" --toolchain cmake/hosts/macos.cmake --log-level=WARNING \
        -DCMAKE_BUILD_TYPE=Check -DTRACKMILL_WERROR=ON -DTRACKMILL_STB=/usr/include/stb \
        -DCMAKE_EXE_LINKER_FLAGS="$runtime" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF \
        --no-warn-unused-cli >/dev/null
    cmake --build "$build/$processor" -j "$jobs" --target commands
    echo "The commands compile and link for macOS on $processor"
}

# One build generates its includes with the awk that macOS has.
mkdir -p "$build/awk"
ln -sf /usr/bin/original-awk "$build/awk/awk"
"$build/awk/awk" 'BEGIN {}'
PATH=$build/awk:$PATH build_for aarch64
build_for x86_64
diff -r "$build"/{aarch64,x86_64}/share/trackmill/include
