# Each header has one file for each system, or one in posix/ or portable/ that several share.
set(posix_sources posix/environment.cpp posix/file.cpp posix/network_interfaces.cpp posix/signals.cpp
                  posix/streams.cpp posix/user.cpp)
if(WIN32)
  set(sources windows/file.cpp windows/network_interfaces.cpp windows/process.cpp windows/signals.cpp
              windows/streams.cpp windows/user.cpp)
  set(socket_sources portable/batch_socket.cpp portable/local_socket.cpp)
  set(system_libraries advapi32 iphlpapi psapi user32 winmm ws2_32)
elseif(APPLE)
  set(sources ${posix_sources} macos/interface_traits.cpp macos/process.cpp)
  set(socket_sources portable/batch_socket.cpp posix/local_socket.cpp)
  set(system_libraries "-framework CoreFoundation" "-framework SystemConfiguration")
else()
  set(sources ${posix_sources} linux/interface_traits.cpp linux/process.cpp)
  set(socket_sources linux/batch_socket.cpp posix/local_socket.cpp)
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
