pacman_library(pacman_admin_socket
  SOURCES admin_socket.cpp
  PRIVATE pacman_asio pacman_common pacman_log pacman_os pacman_os_sockets)
