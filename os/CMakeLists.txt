file(GLOB sources CONFIGURE_DEPENDS posix/*.cpp linux/*.cpp)
if(sources)
  pacman_library(pacman_os SOURCES ${sources} PRIVATE pacman_asio)
endif()

if(PACMAN_WINDOW)
  add_subdirectory(desktop)
endif()
