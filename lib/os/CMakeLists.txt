tm_library(os USES base)

# The files here are for every system. Each system's folder has the rest.
if(WIN32)
  file(GLOB native CONFIGURE_DEPENDS windows/*.c)
  target_compile_definitions(tm_os PRIVATE UNICODE WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  target_link_libraries(tm_os PRIVATE ws2_32)
  # Programs begin in windows/start.c, and every thread gets the 8 MB of stack that Linux gives.
  target_link_options(tm_os INTERFACE -municode LINKER:--undefined=wmain LINKER:--stack,8388608)
else()
  file(GLOB native CONFIGURE_DEPENDS posix/*.c)
  # No other library, and no command, sees the system's declarations.
  target_compile_definitions(tm_os PRIVATE _GNU_SOURCE)
endif()
target_sources(tm_os PRIVATE ${native})
