tm_library(proof USES base disk machine show emulator PACKAGES libdeflate)
