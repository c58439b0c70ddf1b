tm_library(cartridge USES base os machine music show vcs image sample emulator)
