# What only Unix installs, and the Debian package.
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

configure_file(cmake/trackmill.pc.in trackmill.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/trackmill.pc DESTINATION share/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Trackmill developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "commands and a 68000 runtime for making Amiga demos")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# ImageMagick is loaded on demand, so dpkg-shlibdeps does not see it.
string(REGEX REPLACE ".*libMagickCore-(.)[.]Q16[.]so[.]" "libmagickcore-\\1.q16-" magick_package
       "${MAGICK_LIBRARY}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "make, binutils-m68k-linux-gnu, gcc-m68k-linux-gnu, ${magick_package}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++-m68k-linux-gnu, fs-uae")
include(CPack)
