pacman_library(pacman_os
  SOURCES linux/batch_socket.cpp linux/network_interfaces.cpp linux/process.cpp
          linux/socket_path.cpp posix/file.cpp posix/signals.cpp posix/streams.cpp posix/user.cpp
  PUBLIC pacman_os_ip_text
  PRIVATE pacman_asio)

# Apart from the rest, so that the protocol can read an address and yet link no socket or thread.
pacman_library(pacman_os_ip_text SOURCES ip_text.hpp posix/ip_text.cpp)

if(PACMAN_WINDOW)
  add_subdirectory(desktop)
endif()
