tm_library(image USES base machine os PACKAGES lcms2 libexif spng stb zlib)

if(CMAKE_CROSSCOMPILING)
  tm_link_packages(tm_image MagickCore)
  return()
endif()

# magick.c loads ImageMagick when a file needs it, so only its headers are used here.
find_path(MAGICK_HEADERS magick/MagickCore.h PATH_SUFFIXES ImageMagick-6 REQUIRED)
find_path(MAGICK_HOST_HEADERS magick/magick-baseconfig.h PATH_SUFFIXES ImageMagick-6 REQUIRED)
target_include_directories(tm_image SYSTEM PRIVATE ${MAGICK_HEADERS} ${MAGICK_HOST_HEADERS})
target_compile_definitions(tm_image PRIVATE MAGICKCORE_QUANTUM_DEPTH=16 MAGICKCORE_HDRI_ENABLE=0
                           TM_MAGICK_LIBRARY="libMagickCore-6.Q16.so.6")
