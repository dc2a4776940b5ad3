pacman_library(pacman_client_net
  SOURCES connection.cpp discovery.cpp file_keyring.cpp join_flags.cpp socket.cpp
  PUBLIC pacman_files pacman_flags pacman_log pacman_client_core
  PRIVATE pacman_asio pacman_wire)
