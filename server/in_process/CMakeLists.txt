pacman_library(pacman_server_in_process
  SOURCES in_process_transport.cpp
  PUBLIC pacman_protocol pacman_server_core)
