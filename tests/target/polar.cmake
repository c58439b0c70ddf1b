tm_m68k_binary(polar ../target/m68k/render/polar.s ../target/m68k/render/polar_aim.s
               ../target/amiga/aga/polar_c2p.s ../target/amiga/aga/polar_rows.s)
