pacman_library(pacman_client_net
  SOURCES file_keyring.cpp join_flags.cpp local_addresses.cpp udp_network.cpp
  PUBLIC pacman_client_core pacman_flags pacman_os pacman_protocol
  PRIVATE pacman_sharing pacman_asio pacman_common pacman_files pacman_log pacman_wire)
