# Each header has one file for each system.
if(WIN32)
  set(sources windows/file.cpp windows/network_interfaces.cpp windows/process.cpp windows/signals.cpp
              windows/streams.cpp windows/user.cpp)
  set(socket_sources portable/batch_socket.cpp portable/local_socket.cpp)
  set(system_libraries advapi32 iphlpapi psapi user32 winmm ws2_32)
else()
  set(sources linux/file.cpp linux/network_interfaces.cpp linux/process.cpp linux/signals.cpp
              linux/streams.cpp linux/user.cpp)
  set(socket_sources linux/batch_socket.cpp linux/local_socket.cpp)
endif()

pacman_library(pacman_os
  SOURCES file.cpp ${sources}
  PUBLIC pacman_os_ip_text
  PRIVATE ${system_libraries})

# Apart from the rest, so that the tests can put the portable ones in their place.
pacman_library(pacman_os_sockets
  SOURCES ${socket_sources}
  PRIVATE pacman_asio pacman_os PkgConfig::sodium)

# Apart from the rest, so that the protocol can read an address and yet link no socket or thread.
pacman_library(pacman_os_ip_text SOURCES ip_text.cpp PRIVATE $<$<PLATFORM_ID:Windows>:ws2_32>)

if(PACMAN_WINDOW)
  add_subdirectory(desktop)
endif()
