tm_m68k_binary(terrain ../target/m68k/render/terrain.s ../target/m68k/render/terrain_aim.s
               ../target/m68k/render/terrain_columns.s ../target/m68k/render/terrain_layout.s
               ../target/m68k/render/terrain_smooth.s)
tm_m68k_binary(cycle ../target/amiga/effects/cycle.s ../target/amiga/effects/cycle_unfold.s)
