# The toolchain for WebAssembly: Debian's Emscripten.
set(TM_HOST wasm)
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/prefix.cmake)
