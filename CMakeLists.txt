cmake_minimum_required(VERSION 3.25)
project(Trackmill VERSION 0.2.0 LANGUAGES C)

option(BUILD_TESTING "Build the tests too" ON)
option(TRACKMILL_WERROR "Treat warnings as errors" OFF)
option(TRACKMILL_SANITIZE "Build with ASan and UBSan" OFF)
option(TRACKMILL_FUZZ "Build for libFuzzer; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # a package needs no tests built
# Fused multiply-adds would make the output depend on the host's processor.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -ffp-contract=off)
add_compile_options(-Werror=implicit-function-declaration)
if(MINGW)
  # GCC assumes a stack that is aligned for AVX, and does not align it here.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
  # Its isinf and isfinite trip this; the other builds check it.
  add_compile_options(-Wno-float-conversion)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a) # or OpenMP would come as a DLL
  add_link_options(LINKER:--gc-sections LINKER:--no-insert-timestamp)
endif()
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-enum-float-conversion) # enumerators are C's integer constants
endif()
if(APPLE)
  add_link_options(LINKER:-dead_strip_dylibs) # or every command would load every library
endif()
if(TRACKMILL_WERROR)
  add_compile_options(-Werror)
endif()
if(TRACKMILL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g -O1)
  # UBSan's own code trips these; the plain build checks them.
  add_compile_options(-Wno-conversion -Wno-sign-conversion)
  add_link_options(-fsanitize=address,undefined)
endif()
if(TRACKMILL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/includes.cmake)
include(cmake/host.cmake)
if(EMSCRIPTEN)
  add_subdirectory(studio)
  return()
endif()
include(cmake/m68k.cmake)
include(cmake/dsp.cmake)

file(GLOB libraries CONFIGURE_DEPENDS lib/*/CMakeLists.txt)
foreach(library IN LISTS libraries)
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
add_subdirectory(target)
add_subdirectory(cmd)

# All that is installed.
add_custom_target(suite ALL)
add_dependencies(suite commands runtime)
include(cmake/install.cmake)

# `make setup demo` leaves these out.
pkg_check_modules(TEST_LIBRARIES QUIET cmocka unicorn)
if(BUILD_TESTING AND TEST_LIBRARIES_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
