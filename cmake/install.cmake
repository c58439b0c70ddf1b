# `cmake --install`, and the Debian package. Nothing installed holds the prefix, so it can be moved.
set(share share/trackmill)

get_property(commands GLOBAL PROPERTY TM_COMMANDS)
install(TARGETS ${commands} DESTINATION bin)

set(described ${PROJECT_BINARY_DIR}/described)
file(MAKE_DIRECTORY ${described})
set(descriptions "")
foreach(name IN LISTS commands)
  add_custom_command(
    OUTPUT ${described}/${name}.1 ${described}/${name}
    COMMAND ${name} --describe man > ${described}/${name}.1
    COMMAND ${name} --describe bash > ${described}/${name}
    DEPENDS ${name}
    VERBATIM)
  list(APPEND descriptions ${described}/${name})
  install(FILES ${described}/${name}.1 DESTINATION share/man/man1)
endforeach()
add_custom_target(descriptions DEPENDS ${descriptions})
add_dependencies(suite descriptions)
install(FILES ${descriptions} DESTINATION share/bash-completion/completions)

list(JOIN commands " " COMMAND_NAMES)
list(JOIN M68K_C_FLAGS " " PART_C_FLAGS)
configure_file(target/trackmill.mk.in ${share}/trackmill.mk @ONLY)
install(FILES target/part.ld target/vlink_first.s ${PROJECT_BINARY_DIR}/${share}/trackmill.mk
              ${PROJECT_BINARY_DIR}/${share}/libtrackmill.a DESTINATION ${share})
install(DIRECTORY ${TM_INCLUDE} schemas DESTINATION ${share})
# What the manual points to keeps its path. The recipes of the demos' music are built with lib.
install(DIRECTORY examples lib target DESTINATION ${share}
        PATTERN *.sh PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                 WORLD_READ WORLD_EXECUTE
        PATTERN build EXCLUDE PATTERN *.adf* EXCLUDE PATTERN .* EXCLUDE PATTERN CMakeLists.txt EXCLUDE)
install(FILES scripts/check-assembly.awk DESTINATION ${share}/scripts)
install(DIRECTORY scripts/generate DESTINATION ${share}/scripts)
install(DIRECTORY tests/target/bare tests/target/pictures tests/target/zoomer
        DESTINATION ${share}/tests/target)
install(DIRECTORY target/m68k/ target/amiga/ DESTINATION ${share}/source
        FILES_MATCHING REGEX "[.][sich]$" PATTERN include EXCLUDE PATTERN render EXCLUDE)
install(DIRECTORY target/m68k/render/ DESTINATION ${share}/source/aga)
foreach(file bootblock.bin floppy_kernel.elf system_kernel.elf)
  install(FILES ${PROJECT_BINARY_DIR}/m68k/${file} DESTINATION ${share}/kernel)
endforeach()

configure_file(cmake/trackmill.pc.in trackmill.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/trackmill.pc DESTINATION share/pkgconfig)
install(DIRECTORY docs DESTINATION share/doc/trackmill)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/trackmill)
install(FILES LICENSE DESTINATION share/doc/trackmill RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Trackmill developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "commands and a 68000 runtime for making Amiga demos")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# ImageMagick is loaded on demand, so dpkg-shlibdeps does not see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "make, binutils-m68k-linux-gnu, gcc-m68k-linux-gnu, libmagickcore-6.q16-6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++-m68k-linux-gnu, fs-uae, libgl1-mesa-dri, xdotool, xvfb")
include(CPack)
