tm_m68k_binary(tracks ../target/m68k/effects/tracks.s)
