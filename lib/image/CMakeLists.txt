tm_library(image USES base machine os PACKAGES lcms2 libexif spng stb zlib)

# magick.c loads Debian's ImageMagick when a file needs it, so only its headers are used here.
if(NOT CMAKE_CROSSCOMPILING)
  find_library(MAGICK_LIBRARY NAMES libMagickCore-7.Q16.so.10 libMagickCore-6.Q16.so.6)
endif()
if(NOT MAGICK_LIBRARY MATCHES "libMagickCore-([67]).*")
  tm_link_packages(tm_image MagickCore)
  return()
endif()
set(file ${CMAKE_MATCH_0})
set(folder ImageMagick-${CMAKE_MATCH_1})
find_path(MAGICK_HEADERS NAMES MagickCore/MagickCore.h magick/MagickCore.h
          PATH_SUFFIXES ${folder} REQUIRED)
find_path(MAGICK_HOST_HEADERS NAMES MagickCore/magick-baseconfig.h magick/magick-baseconfig.h
          PATH_SUFFIXES ${folder} REQUIRED)
target_include_directories(tm_image SYSTEM PRIVATE ${MAGICK_HEADERS} ${MAGICK_HOST_HEADERS})
target_compile_definitions(tm_image PRIVATE MAGICKCORE_QUANTUM_DEPTH=16 MAGICKCORE_HDRI_ENABLE=0
                           TM_MAGICK_LIBRARY="${file}")
