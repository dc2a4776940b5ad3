pacman_library(pacman_server_net
  SOURCES broadcast_socket.cpp host.cpp receive_buffer.cpp udp_listener.cpp
  PUBLIC pacman_protocol pacman_server_core
  PRIVATE pacman_asio pacman_log pacman_os pacman_os_sockets pacman_server_in_process pacman_wire)
