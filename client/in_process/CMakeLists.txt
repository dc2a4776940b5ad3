pacman_library(pacman_client_in_process
  SOURCES in_process_client.cpp saved_players.cpp
  PUBLIC pacman_client_core pacman_protocol pacman_server_core
  PRIVATE pacman_server_in_process)
target_include_directories(pacman_client_in_process SYSTEM PRIVATE
  ${PROJECT_BINARY_DIR}/server/core/generated)
