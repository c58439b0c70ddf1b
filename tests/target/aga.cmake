tm_m68k_binary(aga_c2p ../target/amiga/aga/c2p8.s ../target/amiga/aga/c2p8_wide.s
               ../target/amiga/aga/c2p4.s)
