# trackmill-windows.zip, which holds what is installed in one folder.

# The commands hold the compiler's runtime too.
install(DIRECTORY ${TM_CROSS_PREFIX}/share/licenses DESTINATION share/doc/trackmill)
foreach(package mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/trackmill/licenses
          RENAME ${package}.txt)
endforeach()
# Debian's notices point to these.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION share/doc/trackmill/licenses
          RENAME ${licence}.txt)
endforeach()
install(FILES docs/start/windows.md DESTINATION . RENAME README.txt)

add_custom_target(zip
  COMMAND ${CMAKE_COMMAND} -E rm -rf trackmill
  COMMAND ${CMAKE_COMMAND} --install . --strip --prefix trackmill > installed.txt
  COMMAND ${CMAKE_COMMAND} -E tar cf ../trackmill-windows.zip --format=zip trackmill
  VERBATIM)
add_dependencies(zip suite)

# For `make test-windows`. The other tests' programs run on the building host.
add_custom_target(test_programs)
foreach(name os_check emulator_stand_in)
  add_executable(${name} tests/windows/${name}.c)
  target_link_libraries(${name} PRIVATE tm_os)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
  add_dependencies(test_programs ${name})
endforeach()
