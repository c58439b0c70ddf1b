file(GLOB display_helpers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/target/amiga/display/*.s)
tm_m68k_binary(display target/display/modes.s ${display_helpers}
               ../target/m68k/effects/fade_level.s)
