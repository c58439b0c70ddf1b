tm_m68k_binary(loader target/loader/kernel.s ../target/amiga/kernel/floppy/drive.s
               ../target/amiga/kernel/floppy/tracks.s ../target/amiga/kernel/floppy/search.s
               ../target/m68k/kernel/memory.s)
