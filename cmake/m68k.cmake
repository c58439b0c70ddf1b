foreach(tool ar as ld nm objcopy)
  find_program(M68K_${tool} NAMES m68k-linux-gnu-${tool} m68k-elf-${tool})
  if(NOT M68K_${tool})
    message(FATAL_ERROR "The package binutils-m68k-linux-gnu is missing; run `make setup`")
  endif()
endforeach()
find_program(M68K_gcc NAMES m68k-linux-gnu-gcc m68k-elf-gcc)
if(NOT M68K_gcc)
  message(FATAL_ERROR "The package gcc-m68k-linux-gnu is missing; run `make setup`")
endif()
string(REGEX REPLACE "^.*/|as$" "" M68K_PREFIX ${M68K_as})

# docs/coding/c.md gives the reason for each.
set(M68K_C_FLAGS -Os -ffreestanding -fomit-frame-pointer -fno-delete-null-pointer-checks
    -fno-store-merging -fno-expensive-optimizations -ffunction-sections -fdata-sections)
# Fast code with no instruction that the 68060 or a machine without an FPU lacks.
set(M68K_AGA_C_FLAGS -mtune=68020-60 -msoft-float -O2 -fexpensive-optimizations)

set(M68K_INCLUDE_FLAGS -I ${TM_INCLUDE} -I ${PROJECT_SOURCE_DIR}/target
    -I ${PROJECT_SOURCE_DIR}/target/m68k -I ${PROJECT_SOURCE_DIR}/target/amiga)

# tm_m68k_objects(VARIABLE FOLDER SOURCE...) translates .s and .c files into FOLDER, and lists the
# objects in VARIABLE. Sources under a folder called aga or render may use the 68020's instructions,
# and those under falcon the 68030's.
function(tm_m68k_objects variable destination)
  file(MAKE_DIRECTORY ${destination})
  set(objects "")
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM part)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set(object ${destination}/${group}_${part}.o)
    if(source MATCHES "[.]c$")
      set(translate ${M68K_gcc} -m68000 ${M68K_C_FLAGS} -std=c17 -Wall -Wextra -c -MMD -MF ${object}.d)
    else()
      set(translate ${M68K_as} --mri --bitwise-or --fatal-warnings -m68000 --MD ${object}.d)
    endif()
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE within)
    if(within MATCHES "/(aga|render)/")
      list(TRANSFORM translate REPLACE "^-m68000$" "-m68020")
      if(source MATCHES "[.]c$")
        list(APPEND translate ${M68K_AGA_C_FLAGS})
      endif()
    endif()
    if(within MATCHES "/falcon/")
      list(TRANSFORM translate REPLACE "^-m680[02]0$" "-m68030")
    endif()
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${translate} -I ${folder} ${M68K_INCLUDE_FLAGS} ${source} -o ${object}
      DEPENDS ${source}
      DEPFILE ${object}.d
      VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(${variable} ${objects} PARENT_SCOPE)
endfunction()

# tm_m68k_binary(NAME SOURCE...) links the sources at address 0, in the order given, into
# m68k/NAME.elf and m68k/NAME.bin in the build folder. The CMake target is m68k_NAME.
function(tm_m68k_binary name)
  set(stem ${PROJECT_BINARY_DIR}/m68k/${name})
  tm_m68k_objects(objects ${stem}.objects ${ARGN})
  add_custom_command(
    OUTPUT ${stem}.elf ${stem}.bin
    COMMAND ${M68K_ld} -T ${PROJECT_SOURCE_DIR}/target/flat.ld --emit-relocs
            --no-warn-rwx-segments -z noexecstack ${objects} -o ${stem}.elf
    COMMAND ${M68K_objcopy} -O binary ${stem}.elf ${stem}.bin
    DEPENDS ${objects} ${PROJECT_SOURCE_DIR}/target/flat.ld
    VERBATIM)
  add_custom_target(m68k_${name} ALL DEPENDS ${stem}.elf ${stem}.bin)
  add_dependencies(m68k_${name} includes)
endfunction()
