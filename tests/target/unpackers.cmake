tm_m68k_binary(unzx0 ${PROJECT_SOURCE_DIR}/target/m68k/kernel/unzx0.s)
tm_m68k_binary(inflate ${PROJECT_SOURCE_DIR}/target/m68k/kernel/inflate.s)
tm_m68k_binary(unpack_ordered ${PROJECT_SOURCE_DIR}/target/m68k/kernel/unpack_ordered.s
               ${PROJECT_SOURCE_DIR}/target/m68k/kernel/unzx0.s
               ${PROJECT_SOURCE_DIR}/target/m68k/kernel/inflate.s)
