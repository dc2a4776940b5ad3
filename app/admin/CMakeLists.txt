pacman_library(pacman_admin_socket
  SOURCES admin_socket.cpp
  PRIVATE pacman::common pacman_asio)
