pacman_library(pacman_server_hosted
  SOURCES hosted_server.cpp
  PUBLIC pacman_port_mapping pacman_protocol pacman_server_core pacman_server_in_process
  PRIVATE pacman_admin_socket pacman_log pacman_server_admin pacman_server_net
          pacman_server_web pacman_storage pacman_version pacman_wire Threads::Threads)
