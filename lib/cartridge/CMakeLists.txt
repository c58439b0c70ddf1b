tm_library(cartridge USES base os show vcs image sample emulator)
