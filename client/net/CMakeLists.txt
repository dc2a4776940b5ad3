pacman_library(pacman_client_net
  SOURCES connection.cpp discovery.cpp file_keyring.cpp join_flags.cpp socket.cpp
  PUBLIC pacman_app pacman_client_core
  PRIVATE pacman_asio pacman_wire)
