pacman_library(pacman_server_hosted
  SOURCES hosted_server.cpp
  PUBLIC pacman_protocol pacman_server_in_process
  PRIVATE pacman_log pacman_version pacman_server_core pacman_server_net pacman_storage Threads::Threads)
