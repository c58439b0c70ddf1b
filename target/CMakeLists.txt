file(GLOB common CONFIGURE_DEPENDS m68k/kernel/*.s amiga/kernel/*.s
     amiga/kernel/standalone/*.s amiga/music/*.s)
file(GLOB floppy CONFIGURE_DEPENDS amiga/kernel/floppy/*.s)
file(GLOB system CONFIGURE_DEPENDS amiga/kernel/system/*.s)
tm_m68k_binary(bootblock amiga/boot/bootblock.s m68k/kernel/unzx0.s)
tm_m68k_binary(floppy_kernel ${floppy} ${common})
tm_m68k_binary(system_kernel ${system} ${common} amiga/stream/stream_player.s)
tm_m68k_binary(prompt amiga/kernel/prompt/prompt.s m68k/kernel/message.s m68k/kernel/font.s
               m68k/kernel/memory.s)
file(GLOB viewer CONFIGURE_DEPENDS amiga/kernel/viewer/*.[cs])
tm_m68k_binary(viewer m68k/c/start.s ${viewer} m68k/c/construct.s m68k/c/arithmetic.s
               m68k/c/memory.s amiga/display/list.s amiga/display/room.s amiga/display/view.s
               amiga/display/palette.s amiga/display/palette_aga.s m68k/effects/fade_level.s
               amiga/display/fade.s amiga/display/fade_aga.s)

block()
  list(TRANSFORM M68K_INCLUDE_FLAGS REPLACE "/target/amiga$" /target/falcon)
  file(GLOB shared CONFIGURE_DEPENDS m68k/kernel/*.s)
  list(FILTER shared EXCLUDE REGEX "/swap[.]s$")
  file(GLOB falcon CONFIGURE_DEPENDS falcon/kernel/*.s falcon/music/*.s)
  tm_m68k_binary(falcon_kernel ${falcon} ${shared})
endblock()
tm_m68k_binary(falcon_viewer falcon/kernel/viewer/viewer.s falcon/chunky/chunky_palette.s
               m68k/effects/fade_level.s)

# adf-build carries these inside it.
add_library(embedded_runtime STATIC)
target_link_libraries(embedded_runtime PUBLIC tm_base)
foreach(file bootblock.bin floppy_kernel.elf system_kernel.elf falcon_kernel.elf prompt.elf
             viewer.elf falcon_viewer.elf)
  cmake_path(GET file STEM name)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DIN=${PROJECT_BINARY_DIR}/m68k/${file} -DOUT=${name}.c
            -DNAME=embedded_${name} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${PROJECT_BINARY_DIR}/m68k/${file}
    VERBATIM)
  target_sources(embedded_runtime PRIVATE ${name}.c)
  add_dependencies(embedded_runtime m68k_${name})
endforeach()
tm_dsp_program(module_mixer falcon/music/module_mixer.a56 dsp_score)
tm_dsp_program(layer2 falcon/music/layer2_decoder.a56 layer2)

# What parts are built with, laid out as it is installed.
set(share ${PROJECT_BINARY_DIR}/share/trackmill)
file(MAKE_DIRECTORY ${share})
foreach(file part.ld vlink_first.s)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${share}/${file} SYMBOLIC)
endforeach()
foreach(family m68k amiga falcon)
  set(sources ${TM_ROUTINES})
  list(FILTER sources INCLUDE REGEX /target/${family}/)
  tm_m68k_objects(${family}_objects ${PROJECT_BINARY_DIR}/m68k/routines/${family} ${sources})
endforeach()
# add_archive(NAME FAMILY OTHER_FAMILY CURE)
function(add_archive name family other cure)
  set(ours ${${family}_objects} ${m68k_objects})
  set(theirs ${${other}_objects})
  set(foreign ${PROJECT_BINARY_DIR}/m68k/routines/not_for_${family})
  set(script ${PROJECT_SOURCE_DIR}/cmake/foreign_routines.cmake)
  add_custom_command(
    OUTPUT ${share}/${name}
    COMMAND ${CMAKE_COMMAND} -DNM=${M68K_nm} "-DOURS=${ours}" "-DTHEIRS=${theirs}" -DCURE=${cure}
            -DOUT=${foreign}.s -P ${script}
    COMMAND ${M68K_as} ${foreign}.s -o ${foreign}.o
    COMMAND ${CMAKE_COMMAND} -E rm -f ${share}/${name}
    COMMAND ${M68K_ar} rcsD ${share}/${name} ${ours} ${foreign}.o
    DEPENDS ${ours} ${theirs} ${script}
    VERBATIM)
endfunction()
add_archive(libtrackmill.a amiga falcon
            "is only for the Falcon, so put MACHINE = Falcon before the include in the Makefile")
add_archive(libtrackmill-falcon.a falcon amiga
            "needs an Amiga, so leave the call out where TM_FALCON is 1, or build for an Amiga")
add_custom_target(runtime ALL DEPENDS ${share}/libtrackmill.a ${share}/libtrackmill-falcon.a)
add_dependencies(runtime includes)
