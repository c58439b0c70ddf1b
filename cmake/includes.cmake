# Generates what parts include, laid out as it is installed. The host reads the folder of formats.
set(TM_INCLUDE ${PROJECT_BINARY_DIR}/share/trackmill/include)
set(TM_GENERATED ${PROJECT_BINARY_DIR}/generated)
file(REMOVE ${TM_INCLUDE})
file(MAKE_DIRECTORY ${TM_INCLUDE}/formats ${TM_GENERATED})
file(CREATE_LINK ${TM_INCLUDE}/formats ${TM_GENERATED}/formats SYMBOLIC)

# The sources of libtrackmill.a and libtrackmill-falcon.a.
file(GLOB_RECURSE TM_ROUTINES CONFIGURE_DEPENDS target/*.s target/*.c)
list(FILTER TM_ROUTINES EXCLUDE REGEX "/target/([^/]*/(boot|kernel|music)/|vlink_first[.]s$)")
foreach(decoder unzx0 inflate unpack_ordered)
  list(APPEND TM_ROUTINES ${PROJECT_SOURCE_DIR}/target/m68k/kernel/${decoder}.s)
endforeach()

block()
  file(GLOB generator scripts/generate/*.awk)
  file(GLOB inputs CONFIGURE_DEPENDS lib/formats/*.def lib/formats/*.h target/*/include/*)
  list(APPEND inputs ${TM_ROUTINES})
  list(FILTER inputs EXCLUDE REGEX "[.]c$")
  list(TRANSFORM generator PREPEND -f OUTPUT_VARIABLE programs)
  add_custom_command(
    OUTPUT ${TM_GENERATED}/stamp
    COMMAND awk -v out=${TM_INCLUDE} ${programs} ${inputs}
    COMMAND ${CMAKE_COMMAND} -E touch ${TM_GENERATED}/stamp
    DEPENDS ${generator} ${inputs}
    COMMENT "Generating the includes"
    VERBATIM)
  add_custom_target(includes DEPENDS ${TM_GENERATED}/stamp)
endblock()
