#!/usr/bin/env bash
# cross-libraries.sh windows|wasm builds the commands' libraries from Debian's source packages, as
# static ones, in $TRACKMILL_CROSS/HOST. Their licences go to share/licenses there. The recipes are
# in cross/.
set -euo pipefail
shopt -s extglob
host=${1:?windows or wasm}
project=$(cd "$(dirname "$0")/.." && pwd)
cross=$(realpath -m "${TRACKMILL_CROSS:-$project/build/cross}")
export TRACKMILL_CROSS=$cross
sources=$cross/sources prefix=$cross/$host
work=$prefix/work include=$prefix/include descriptions=$prefix/share/trackmill-pkgconfig

recipe=$(cat "$project"/scripts/cross{-libraries,/*}.sh | cksum)
[[ -f $prefix/recipe && $(<"$prefix/recipe") == "$recipe" ]] && exit 0

if [[ $host == windows ]]; then
    compiler=(x86_64-w64-mingw32-gcc) archiver=x86_64-w64-mingw32-ar
else
    # emcc itself takes longer to start than most of these files take to compile.
    read -r -a compiler <<<"clang-14 $(emcc --cflags)"
    archiver=emar
fi
common_flags=(-O2 -w -DNDEBUG -ffunction-sections -fdata-sections "-I$include")

# compiled NAME ARGUMENT... makes libNAME.a from flags and source files. Most libraries need to know
# so little of their host that it is quicker to tell them than to let their own build find out.
compiled() {
    local name=$1 flags=() files=() argument
    for argument in "${@:2}"; do
        if [[ $argument == *.[cS] ]]; then files+=("$argument"); else flags+=("$argument"); fi
    done
    echo "Building $name for $host"
    for argument in "${files[@]}"; do
        printf '%s\0' "$argument" -o "$work/$name-$(cksum <<<"$argument" | cut -d ' ' -f 1).o"
    done | xargs -r -0 -n 3 -P "$(nproc)" "${compiler[@]}" "${common_flags[@]}" "-I$work" "${flags[@]}" -c
    "$archiver" rcs "$prefix/lib/lib$name.a" "$work/$name"-*.o
}

# headers FOLDER FILE... installs them.
headers() {
    mkdir -p "$include/$1"
    cp "${@:2}" "$include/$1"
}

# defines NAME[=VALUE]... prints a header.
defines() {
    local define
    for define; do
        [[ $define == *=* ]] || define+='=1'
        echo "#define ${define/=/ }"
    done
}

# describe PACKAGE LIBRARIES [COMPILER_FLAGS] writes what pkg-config reads.
describe() {
    printf '%s\n' "Name: $1" 'Description:' 'Version: 0' "Cflags: -I$include ${3:-}" \
        "Libs: -L$prefix/lib $2" >"$descriptions/$1.pc"
}

packages=(cjson expat flac imagemagick lame lcms2 libdeflate libexif libjpeg-turbo libogg libsamplerate
    libsndfile libspng libstb libvorbis libwebp libzip mpg123 opus tiff zlib zopfli)
[[ $host == wasm ]] || packages+=(twolame)
"$project/scripts/debian-source.sh" "$sources" "${packages[@]}"
rm -rf "$prefix"
mkdir -p "$work" "$descriptions" "$prefix"/{include,lib,share/licenses}
cd "$sources"
for package in "${packages[@]}"; do
    cp "$package/debian/copyright" "$prefix/share/licenses/$package.txt"
done
for group in data pictures sound magick; do
    # shellcheck source=/dev/null
    source "$project/scripts/cross/$group.sh"
done
rm -rf "$work"
echo "$recipe" >"$prefix/recipe"
