# `cmake --install`. Nothing installed holds the prefix, so it can be moved.
set(share share/trackmill)

get_property(commands GLOBAL PROPERTY TM_COMMANDS)
install(TARGETS ${commands} DESTINATION bin)

list(JOIN commands " " COMMAND_NAMES)
list(JOIN M68K_C_FLAGS " " PART_C_FLAGS)
configure_file(target/trackmill.mk.in ${share}/trackmill.mk @ONLY)
install(FILES target/part.ld target/vlink_first.s ${PROJECT_BINARY_DIR}/${share}/trackmill.mk
              ${PROJECT_BINARY_DIR}/${share}/libtrackmill.a
              ${PROJECT_BINARY_DIR}/${share}/libtrackmill-falcon.a DESTINATION ${share})
install(DIRECTORY ${TM_INCLUDE} schemas DESTINATION ${share})
# What the manual points to keeps its path. The recipes of the demos' music are built with lib.
install(DIRECTORY examples lib target DESTINATION ${share}
        PATTERN *.sh PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                 WORLD_READ WORLD_EXECUTE
        PATTERN build EXCLUDE PATTERN *.adf* EXCLUDE PATTERN .* EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(FILES scripts/check-assembly.awk DESTINATION ${share}/scripts)
install(DIRECTORY scripts/generate DESTINATION ${share}/scripts)
install(DIRECTORY tests/target/bare tests/target/pictures DESTINATION ${share}/tests/target)
install(DIRECTORY target/m68k/ target/amiga/ DESTINATION ${share}/source
        FILES_MATCHING REGEX "[.][sich]$" PATTERN include EXCLUDE)
install(DIRECTORY target/m68k/render/ DESTINATION ${share}/source/aga)
foreach(file bootblock.bin floppy_kernel.elf system_kernel.elf falcon_kernel.elf)
  install(FILES ${PROJECT_BINARY_DIR}/m68k/${file} DESTINATION ${share}/kernel)
endforeach()

# The Atari 2600's runtime and kernels are sources, which vcs-build assembles.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/target/vcs ${PROJECT_BINARY_DIR}/${share}/vcs SYMBOLIC)
install(DIRECTORY target/vcs DESTINATION ${share})

install(DIRECTORY docs DESTINATION share/doc/trackmill)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/trackmill)
install(FILES LICENSE DESTINATION share/doc/trackmill RENAME copyright)

if(WIN32)
  include(cmake/windows_zip.cmake)
elseif(NOT CMAKE_CROSSCOMPILING)
  include(cmake/unix_package.cmake)
endif()
