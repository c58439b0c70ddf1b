# Only Falcon music needs a56. Without it the programs are empty, and adf-build names the cure.
find_program(A56 a56)

# tm_dsp_program(NAME SOURCE [FORMAT...]) adds a program for the Falcon's DSP to embedded_runtime, as
# embedded_NAME. The source may use the constants of each lib/formats/FORMAT.def.
function(tm_dsp_program name source)
  if(NOT A56)
    file(CONFIGURE OUTPUT no_${name}.c
         CONTENT "#include \"base/bytes.h\"\nconst tm_bytes embedded_${name} = {0};\n")
    target_sources(embedded_runtime PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/no_${name}.c)
    return()
  endif()
  cmake_path(ABSOLUTE_PATH source)
  list(TRANSFORM ARGN REPLACE ".+" "${TM_INCLUDE}/formats/\\0.i" OUTPUT_VARIABLE includes)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/lib/formats/\\0.def" OUTPUT_VARIABLE formats)
  file(GLOB shared ${PROJECT_SOURCE_DIR}/target/falcon/dsp/* ${PROJECT_SOURCE_DIR}/scripts/*dsp*)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/assemble-dsp.sh ${A56} embedded_${name} ${source} ${name}.c
            ${includes}
    DEPENDS ${source} ${shared} ${formats}
    VERBATIM)
  target_sources(embedded_runtime PRIVATE ${name}.c)
  add_dependencies(embedded_runtime includes)
endfunction()
