# shellcheck shell=bash disable=SC2154,SC2191
# libsamplerate, libsndfile with its codecs, and libtwolame, for cross-libraries.sh.

is_windows=$([[ $host == windows ]] && echo 1 || echo 0)
unclipped=(CPU_CLIPS_{POSITIVE,NEGATIVE}=0)
unnamed=({PACKAGE,PACKAGE_NAME,PACKAGE_VERSION,VERSION}='""')
standard=(HAVE_{DIRENT,INTTYPES,LIMITS,LOCALE,STDBOOL,STDINT,STDIO,STDLIB,STRING,STRINGS,SYS_STAT,SYS_TYPES,UNISTD}_H
    HAVE_{LRINT,LRINTF,LROUND,FSEEKO,STRERROR})

headers . libsamplerate/include/samplerate.h
defines "${standard[@]}" "${unclipped[@]}" "${unnamed[@]}" ENABLE_SINC_{BEST,MEDIUM,FAST}_CONVERTER >"$work/config.h"
compiled samplerate -DHAVE_CONFIG_H libsamplerate/src/*.c
describe samplerate -lsamplerate

headers ogg libogg/include/ogg/*.h
{
    echo '#include <stdint.h>'
    for type in {,u}int{16,32,64}_t; do echo "typedef $type ogg_$type;"; done
} >"$include/ogg/config_types.h"
compiled ogg libogg/src/*.c

# Debian's build has this flag, and the samples depend on it.
headers vorbis libvorbis/include/vorbis/*.h
compiled vorbis -ffast-math -Ilibvorbis/lib libvorbis/lib/!(barkmel|psytune|tone).c

headers FLAC flac/include/FLAC/*.h
defines "${standard[@]}" "${unnamed[@]}" FLAC__{NO_DLL,NO_ASM,HAS_OGG} >"$work/config.h"
files=(flac/src/libFLAC/!(*intrin*|metadata_iterators).c)
[[ $host == wasm ]] || files+=(flac/src/share/win_utf8_io/*.c)
compiled FLAC -DHAVE_CONFIG_H -Iflac/{,src/libFLAC/}include "${files[@]}"

headers opus opus/include/*.h
compiled opus -D{OPUS_BUILD,VAR_ARRAYS,HAVE_LRINTF} -Iopus/{include,celt,silk,silk/float} \
    opus/{src,celt,silk,silk/float}/!(*demo|*compare).c

# libsndfile reads MP3 only if it can write it too.
headers lame lame/include/lame.h
compiled mp3lame -DSTDC_HEADERS -Dieee754_float32_t=float -include stdint.h -Ilame/include lame/libmp3lame/*.c

mpg123=mpg123/src/libmpg123
headers . "$mpg123/fmt123.h"
sed -e 's/@API_VERSION@/47/; s/@BUILD_NO_LARGENAME@/1/' \
    -e 's/@INCLUDE_STDLIB_H@/#include <stdlib.h>/; s|@INCLUDE_SYS_TYPE_H@|#include <sys/types.h>|' \
    "$mpg123/mpg123.h.in" >"$include/mpg123.h"
defines "${standard[@]}" "${unnamed[@]}" ACCURATE_ROUNDING ASMALIGN_BALIGN CCALIGN FRAME_INDEX GAPLESS IEEE_FLOAT \
    INDEX_SIZE=1000 OPT_GENERIC REAL_IS_FLOAT USE_NEW_HUFFTABLE lfs_alias_t=off_t SIZEOF_OFF_T=$((is_windows ? 4 : 8)) >"$work/config.h"
files=(mpg123/src/compat/compat{,_str}.c "$mpg123"/!(calctables|dither|lfs_*|test*|*_altivec|*_arm|*_i?86).c)
if [[ $host == windows ]]; then # the same decoder as on Linux, for the same samples
    defines OPT_{MULTI,X86_64,AVX} >>"$work/config.h"
    files+=("$mpg123"/{getcpuflags_x86_64,dct36_{x86_64,avx},dct64_{x86_64,avx}_float}.S
        "$mpg123"/synth_{x86_64,stereo_{x86_64,avx}}_{accurate,float,s32}.S)
fi
compiled mpg123 -I"$mpg123" -Impg123/src{,/compat} "${files[@]}"

headers . libsndfile/include/sndfile.h
defines "${standard[@]}" "${unclipped[@]}" "${unnamed[@]}" COMPILER_IS_GCC CPU_IS_{LITTLE_ENDIAN,BIG_ENDIAN=0} \
    HAVE_{EXTERNAL_XIPH_LIBS,MPEG,SSIZE_T,FTRUNCATE,GMTIME,DECL_S_IRGRP} FLAC__NO_DLL \
    {OS_IS_WIN32,USE_WINDOWS_API}="$is_windows" >"$work/config.h"
compiled sndfile -Ilibsndfile/src "-I$include/opus" libsndfile/src/{.,ALAC,G72x,GSM610}/!(test_*|*_test|new).c
describe sndfile '-lsndfile -lFLAC -lvorbis -lopus -logg -lmpg123 -lmp3lame'

# The studio has no command that encodes Layer II.
if [[ $host == windows ]]; then
    headers . twolame/libtwolame/twolame.h
    defines "${standard[@]}" "${unnamed[@]}" PACKAGE_URL='""' SIZEOF_{SHORT=2,FLOAT=4} >"$work/config.h"
    compiled twolame -DLIBTWOLAME_STATIC twolame/libtwolame/*.c
    describe twolame -ltwolame -DLIBTWOLAME_STATIC
fi
