find_package(PkgConfig REQUIRED)

# Without OpenMP the commands give the same bytes on one thread, and their loops still use vectors.
if(NOT EMSCRIPTEN) # a page on disk cannot share memory between threads
  find_package(OpenMP QUIET COMPONENTS C)
endif()
if(NOT OpenMP_FOUND)
  add_library(OpenMP::OpenMP_C INTERFACE IMPORTED)
  target_compile_options(OpenMP::OpenMP_C INTERFACE -fopenmp-simd -Wno-unknown-pragmas)
endif()

# Links every library; the linker keeps only what a program uses.
add_library(trackmill INTERFACE)

# Homebrew has no stb, so it is compiled from a copy of its headers.
set(TRACKMILL_STB "" CACHE PATH "A folder with stb's headers, for a system without its library")
if(TRACKMILL_STB)
  add_library(package_stb STATIC)
  target_include_directories(package_stb SYSTEM PUBLIC ${TRACKMILL_STB} ${TRACKMILL_STB}/deprecated)
  target_compile_options(package_stb PRIVATE -w)
  foreach(name stb_image stb_image_resize stb_image_write stb_perlin)
    string(TOUPPER ${name} macro)
    file(CONFIGURE OUTPUT ${name}.c CONTENT "#define ${macro}_IMPLEMENTATION\n#include <${name}.h>\n")
    target_sources(package_stb PRIVATE ${PROJECT_BINARY_DIR}/${name}.c)
  endforeach()
endif()

# tm_link_packages(TARGET PACKAGE...) links pkg-config packages.
function(tm_link_packages target)
  foreach(package IN LISTS ARGN)
    if(TARGET package_${package})
      target_link_libraries(${target} PUBLIC package_${package})
      continue()
    endif()
    pkg_check_modules(${package} QUIET IMPORTED_TARGET GLOBAL ${package})
    if(NOT ${package}_FOUND)
      message(FATAL_ERROR "The library ${package} is missing; run `make setup`, or see docs/start/install.md")
    endif()
    target_link_libraries(${target} PUBLIC PkgConfig::${package})
  endforeach()
endfunction()

# tm_library(NAME [USES LIBRARY...] [PACKAGES PACKAGE...] [TARGET_CODE FOLDER]) builds this folder as
# tm_NAME. TARGET_CODE adds the C files of one folder of target/, whose headers it may then include.
# scripts/check-floors.sh reads these calls, and holds the sources to them.
function(tm_library name)
  cmake_parse_arguments(ARG "" TARGET_CODE "USES;PACKAGES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_library(tm_${name} STATIC ${sources})
  target_include_directories(tm_${name} PUBLIC ${PROJECT_SOURCE_DIR}/lib ${TM_GENERATED})
  add_dependencies(tm_${name} includes)
  if(ARG_TARGET_CODE)
    file(GLOB shared CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/target/${ARG_TARGET_CODE}/*.c)
    target_sources(tm_${name} PRIVATE ${shared})
    target_include_directories(tm_${name} PUBLIC ${PROJECT_SOURCE_DIR}/target)
  endif()
  list(TRANSFORM ARG_USES PREPEND tm_)
  target_link_libraries(tm_${name} PUBLIC ${ARG_USES} OpenMP::OpenMP_C m)
  tm_link_packages(tm_${name} ${ARG_PACKAGES})
  target_link_libraries(trackmill INTERFACE tm_${name})
endfunction()
