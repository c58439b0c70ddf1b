# The toolchain of scripts/check-macos.sh: Zig's Clang, with its copy of Apple's headers. What it
# links cannot be run, since the libraries are only lists of names.
set(TM_HOST macos)
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR $ENV{TRACKMILL_PROCESSOR})
set(CMAKE_C_COMPILER zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-macos)
set(CMAKE_C_FLAGS_INIT "-fno-sanitize=undefined -g0")
set(CMAKE_C_ARCHIVE_CREATE "zig ar --format=darwin rcs <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "")
set(CMAKE_INSTALL_NAME_TOOL false)
include(${CMAKE_CURRENT_LIST_DIR}/prefix.cmake)
set(CMAKE_PREFIX_PATH /)
