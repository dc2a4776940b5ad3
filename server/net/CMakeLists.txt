pacman_library(pacman_server_net
  SOURCES batch_socket.cpp host.cpp
  PUBLIC pacman_server_core
  PRIVATE pacman_log pacman_asio)
