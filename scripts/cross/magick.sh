# shellcheck shell=bash disable=SC2154,SC2191
# ImageMagick with just the decoders that lib/image asks for, for cross-libraries.sh.

coders=(BMP GIF JPEG PCX PSD TGA TIFF WEBP)

headers . libjpeg-turbo/j{peglib,morecfg,error}.h
defines JPEG_LIB_VERSION=62 BITS_IN_JSAMPLE=8 {D_ARITH_CODING,MEM_SRCDST}_SUPPORTED HAVE_BOOLEAN XMD_H >"$include/jconfig.h"
printf '%s\n' '#include <stdint.h>' 'typedef unsigned char boolean; // as Windows has it' \
    'typedef int16_t INT16;' 'typedef int32_t INT32;' >>"$include/jconfig.h"
defines {BUILD,PACKAGE_NAME,VERSION}='""' INLINE=inline {THREAD_LOCAL,FALLTHROUGH}= \
    SIZEOF_SIZE_T=__SIZEOF_SIZE_T__ >"$work/jconfigint.h"
cp libjpeg-turbo/jversion.h.in "$work/jversion.h"
compiled jpeg libjpeg-turbo/!([!j]*|*ext|*565|*-tj|*test|jpegtran|jstdhuff|jcarith).c

headers webp libwebp/src/webp/*.h
compiled webp -Ilibwebp libwebp/{sharpyuv,src/{dec,dsp,enc,utils}}/*.c

headers . tiff/libtiff/tiff{,io,vers}.h
{
    echo '#include <inttypes.h>'
    defines TIFF_SSIZE_T=intptr_t HAVE_IEEEFP HOST_{FILLORDER=FILLORDER_LSB2MSB,BIGENDIAN=0} \
        {CCITT,JPEG,LOGLUV,LZW,NEXT,OJPEG,PACKBITS,PIXARLOG,THUNDER,WEBP,ZIP,SUBIFD,MDI}_SUPPORT \
        STRIPCHOP_DEFAULT=TIFF_STRIPCHOP DEFAULT_EXTRASAMPLE_AS_ALPHA CHECK_JPEG_YCBCR_SUBSAMPLING
} >"$include/tiffconf.h"
{
    echo '#include <tiffconf.h>'
    defines HAVE_{FCNTL,UNISTD,SYS_TYPES}_H SIZEOF_SIZE_T=__SIZEOF_SIZE_T__ STRIP_SIZE_DEFAULT=8192 \
        TIFF_MAX_DIR_COUNT=1048576 TIFF_SIZE_FORMAT=PRIuPTR TIFF_SSIZE_FORMAT=PRIdPTR
} >"$work/tif_config.h"
compiled tiff tiff/libtiff/tif_!(win32).c

settings=(QUANTUM_DEPTH=16 HDRI_ENABLE=0 STDC_HEADERS {JPEG,TIFF,WEBP,ZLIB}_DELEGATE ZERO_CONFIGURATION_SUPPORT
    EXCLUDE_DEPRECATED PACKAGE_NAME='"ImageMagick"' {{CODER,FILTER,SHAREARCH}_DIRNAME,LIBRARY_{NAME,PATH}}='""'
    {CONFIGURE,LIBRARY,SHARE}_RELATIVE_PATH='""'
    SIZEOF_{FLOAT,FLOAT_T}=4 SIZEOF_{DOUBLE,DOUBLE_T,UNSIGNED_LONG_LONG}=8 SIZEOF_LONG_DOUBLE=16
    SIZEOF_VOID_P=__SIZEOF_POINTER__
    HAVE_{DIRENT,ERRNO,FCNTL,INTTYPES,LIMITS,LOCALE,STDINT,STDLIB,STRING,STRINGS,TIFFCONF,UNISTD,UTIME}_H
    HAVE_SYS_{STAT,TIME,TYPES}_H
    HAVE_{ACOSH,ASINH,ATANH,ERF,ISNAN,J0,J1,MKSTEMP,STRCASECMP,STRERROR,STRNCASECMP,VSNPRINTF,INTPTR_T,UINTPTR_T}
    HAVE_TIFF{ISBIGENDIAN,ISCODECCONFIGURED,MERGEFIELDINFO,READEXIFDIRECTORY,SETTAGEXTENDER,SWABARRAYOFTRIPLES})
[[ $host == windows ]] || settings+=(HAVE_{SYS_TIMES_H,SYS_WAIT_H,SYSCONF,TIMES,GETTIMEOFDAY})
headers ImageMagick-6/magick imagemagick/magick/*.h
defines "${settings[@]/#/MAGICKCORE_}" _magickcore_restrict=__restrict__ _LIB \
    >"$include/ImageMagick-6/magick/magick-baseconfig.h"
# Debian's patches assume Linux and FreeType in a few places, none of which we reach.
sed -i '/^static inline char \*realpath_utf8/,/^}/c #define realpath_utf8 ConstantString' \
    "$include/ImageMagick-6/magick/utility-private.h"
sed '/^static inline const char \*FreetypeErrorMessage/,/^}/d' imagemagick/magick/annotate.c >"$work/annotate.c"
sed 's/LocaleToUppercase/toupper/' imagemagick/magick/nt-feature.c >"$work/nt-feature.c"
[[ $host == wasm ]] || defines O_CLOEXEC=0 'NTIsSymlinkWide(path)=0' \
    >>"$include/ImageMagick-6/magick/magick-baseconfig.h"

awk -v wanted=" ${coders[*]} " -F '"' '!/^ *{ ".*Register/ || index(wanted, " " $2 " ")' \
    imagemagick/magick/static.c >"$work/static.c"
# WebAssembly cannot call a function through a pointer of another type.
sed 's/^static MagickBooleanType JPEGWarningHandler/static void JPEGWarningHandler/' imagemagick/coders/jpeg.c >"$work/jpeg.c"
files=("$work"/{annotate,nt-feature,static,jpeg}.c imagemagick/magick/!(annotate|nt-feature|static).c
    imagemagick/filters/analyze.c)
for coder in "${coders[@],,}"; do
    [[ $coder == jpeg ]] || files+=("imagemagick/coders/$coder.c")
done
compiled MagickCore -Os -Wno-return-type -D_LIB "-I$include/ImageMagick-6" -Iimagemagick "${files[@]}"
libraries='-lMagickCore -ltiff -ljpeg -lwebp -lz'
[[ $host == wasm ]] || libraries+=' -lgdi32 -lws2_32'
describe MagickCore "$libraries" "-isystem $include/ImageMagick-6"
