# The studio's commands as one WebAssembly module, and the page that holds it. `make studio` comes
# here with Emscripten's toolchain.
add_compile_options(-msimd128)

foreach(library base machine os image palette pack sample music motion c2p_tables)
  add_subdirectory(../lib/${library} lib/${library})
endforeach()
# Only a new process calls this, and a page can start none.
target_compile_definitions(tm_os PRIVATE closefrom=close)

file(GLOB common CONFIGURE_DEPENDS ../cmd/common/*.c)
add_library(cli STATIC ${common})
target_include_directories(cli PUBLIC ../cmd)
target_compile_definitions(cli PUBLIC TRACKMILL_VERSION="${PROJECT_VERSION}")
target_link_libraries(cli PUBLIC trackmill)

add_executable(programs programs/main.c)
target_link_libraries(programs PRIVATE cli)
foreach(program ../cmd/amiga-convert ../cmd/motion-table ../cmd/palette-gradient ../cmd/wav2amiga
                programs/sound-outline)
  cmake_path(GET program FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} identifier)
  file(GLOB stages CONFIGURE_DEPENDS ${program}/*.c)
  target_sources(programs PRIVATE ${program}.c ${stages})
  # Only a function that is called main may end without a result, so it keeps that name in C.
  set_source_files_properties(${program}.c PROPERTIES
    COMPILE_OPTIONS "-include;${CMAKE_CURRENT_SOURCE_DIR}/programs/entry.h"
    COMPILE_DEFINITIONS ENTRY="${identifier}_main")
endforeach()

set_target_properties(programs PROPERTIES RUNTIME_OUTPUT_DIRECTORY built)
target_link_options(programs PRIVATE
  -msimd128 -sMODULARIZE -sENVIRONMENT=worker -sINVOKE_RUN=0 -sEXIT_RUNTIME -sDYNAMIC_EXECUTION=0
  -sEXPORTED_RUNTIME_METHODS=FS,callMain
  # The stack is that of a Linux process.
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH)

set(TRACKMILL_STUDIO_PAGE ${PROJECT_BINARY_DIR}/studio.html CACHE FILEPATH "Where the page goes")
add_custom_target(studio ALL
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bundle.sh ${CMAKE_CURRENT_BINARY_DIR}
          ${TM_CROSS_PREFIX}/share/licenses ${TRACKMILL_STUDIO_PAGE}
  VERBATIM)
add_dependencies(studio programs)
