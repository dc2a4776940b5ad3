pacman_library(pacman_client_in_process
  SOURCES in_process_client.cpp saved_players.cpp
  PUBLIC pacman_client_core pacman_protocol
  PRIVATE pacman_server_in_process)
