tm_library(pack USES base PACKAGES libdeflate)

find_library(ZOPFLI zopfli)
find_path(ZOPFLI_HEADERS zopfli.h PATH_SUFFIXES zopfli)
if(NOT ZOPFLI OR NOT ZOPFLI_HEADERS)
  message(FATAL_ERROR "The library zopfli is missing; run `make setup`")
endif()
target_link_libraries(tm_pack PRIVATE ${ZOPFLI})
target_include_directories(tm_pack SYSTEM PRIVATE ${ZOPFLI_HEADERS})
