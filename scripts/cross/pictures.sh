# shellcheck shell=bash disable=SC2154
# The picture libraries that the commands call themselves, for cross-libraries.sh.

headers stb libstb/stb_{image,image_write,image_resize,perlin}.h
for name in image image_write image_resize perlin; do
    { defines "STB_${name^^}_IMPLEMENTATION" && echo "#include <stb/stb_$name.h>"; } >"$work/stb_$name.c"
done
compiled stb "$work"/stb_*.c
describe stb -lstb "-I$include/stb"

headers . libspng/spng/spng.h
compiled spng -DSPNG_STATIC libspng/spng/spng.c
describe spng '-lspng -lz' -DSPNG_STATIC

headers . lcms2/include/lcms2.h
compiled lcms2 -DCMS_NO_PTHREADS -Ilcms2/include lcms2/src/*.c
describe lcms2 -llcms2

headers libexif libexif/libexif/exif-*.h
echo '#include <stdint.h>' >"$include/libexif/_stdint.h"
defines GETTEXT_PACKAGE=0 >"$work/config.h"
compiled exif -Ilibexif libexif/libexif/{.,*}/*.c
describe libexif -lexif
