pacman_library(pacman_server_hosted
  SOURCES hosted_server.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_log pacman_version pacman_server_net pacman_storage Threads::Threads)
