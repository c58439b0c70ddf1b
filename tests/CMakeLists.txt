# Tests are found by name, and labelled with their folder; see docs/development/development.md.
add_compile_definitions(_XOPEN_SOURCE=700)
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC TM_M68K_DIR="${PROJECT_BINARY_DIR}/m68k")
target_link_libraries(test_support PUBLIC trackmill)
tm_link_packages(test_support cmocka unicorn zlib)

file(GLOB programs CONFIGURE_DEPENDS */*.c)
list(FILTER programs EXCLUDE REGEX "/tests/(support|fuzz)/")
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
endforeach()

# lib/sample/CMakeLists.txt says why.
if(TRACKMILL_SANITIZE)
  target_sources(delta4_test PRIVATE ../lib/sample/delta4_codes.c ../lib/sample/delta4_tune.c)
endif()

# Both drivers are always compiled, so that the lint knows them.
foreach(driver libfuzzer replay)
  add_library(${driver}_driver OBJECT fuzz/${driver}.c)
  target_link_libraries(${driver}_driver PUBLIC test_support embedded_runtime)
endforeach()
target_link_options(libfuzzer_driver INTERFACE -fsanitize=fuzzer)
set(driver replay)
if(TRACKMILL_FUZZ)
  set(driver libfuzzer)
endif()
add_custom_target(fuzzers)
file(GLOB targets CONFIGURE_DEPENDS fuzz/targets/*.c)
foreach(source IN LISTS targets)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE ${driver}_driver)
  add_dependencies(fuzzers fuzz_${name})
endforeach()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c */*_test.sh)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  cmake_path(GET source PARENT_PATH folder)
  set(command ${name})
  if(source MATCHES "[.]sh$")
    set(command bash ${CMAKE_CURRENT_SOURCE_DIR}/${source})
  endif()
  set(label ${folder})
  if(name MATCHES "^windows_")
    # Only `make test-windows` runs these.
    list(APPEND command CONFIGURATIONS windows)
    set(label windows)
  endif()
  add_test(NAME ${folder}/${name} COMMAND ${command})
  set_tests_properties(${folder}/${name} PROPERTIES
    LABELS ${label}
    SKIP_RETURN_CODE 77
    TIMEOUT 900
    # Tests run side by side, where threads that spin take each other's time.
    ENVIRONMENT "TRACKMILL_BUILD=${PROJECT_BINARY_DIR};OMP_WAIT_POLICY=passive")
endforeach()
# These play for minutes on the emulator. They begin first, so that none is left to run alone.
set(long_tests demos/show_test target/full_disk_test target/measuring_test
    target/two_full_disks_test)
set_tests_properties(${long_tests} demos/random_layouts_test PROPERTIES COST 1000 TIMEOUT 3600)
set_tests_properties(${long_tests} cli/without_openmp_test demos/falcon_show_test
  demos/falcon_template_test demos/vcs_show_test target/layer2_test PROPERTIES LABELS long)

# Each CMake file in target/ names some 68000 code for the tests to load.
file(GLOB fixtures CONFIGURE_DEPENDS target/*.cmake)
foreach(fixture IN LISTS fixtures)
  include(${fixture})
endforeach()
