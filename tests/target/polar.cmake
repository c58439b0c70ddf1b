tm_m68k_binary(polar ../target/amiga/aga/polar.s ../target/amiga/aga/polar_aim.s
               ../target/amiga/aga/polar_c2p.s ../target/amiga/aga/polar_rows.s)
