# shellcheck shell=bash disable=SC2154
# Packers and parsers, for cross-libraries.sh.

headers . zlib/z{lib,conf}.h
compiled z -include unistd.h zlib/!(infback).c
describe zlib -lz

headers . libdeflate/libdeflate.h
compiled deflate libdeflate/lib/{.,x86}/*.c
describe libdeflate -ldeflate

headers zopfli zopfli/src/zopfli/zopfli.h
compiled zopfli zopfli/src/zopfli/!(*_bin).c

headers cjson cjson/cJSON.h
compiled cjson -DCJSON_HIDE_SYMBOLS cjson/cJSON.c
describe libcjson -lcjson -DCJSON_HIDE_SYMBOLS

headers . expat/expat/lib/expat{,_external}.h
defines XML_{STATIC,DTD,NS,GE} XML_CONTEXT_BYTES=1024 BYTEORDER=1234 >"$work/expat_config.h"
[[ $host == windows ]] || defines XML_DEV_URANDOM >>"$work/expat_config.h"
compiled expat expat/expat/lib/xml{parse,role,tok}.c
describe expat -lexpat -DXML_STATIC

# Only the runner needs it.
if [[ $host == windows ]]; then
    echo "Building zip for $host"
    cmake -S libzip -B "$work/libzip" --toolchain "$project/cmake/hosts/$host.cmake" --install-prefix "$prefix" \
        --log-level=ERROR -Wno-deprecated -DCMAKE_C_FLAGS="${common_flags[*]}" -DENABLE_{BZIP2,LZMA,WINDOWS_CRYPTO}=OFF \
        -DBUILD_{SHARED_LIBS,TOOLS,REGRESS,EXAMPLES,DOC}=OFF >/dev/null
    cmake --build "$work/libzip" -j "$(nproc)" --target install >/dev/null
    describe libzip '-lzip -lz' -DZIP_STATIC
fi
