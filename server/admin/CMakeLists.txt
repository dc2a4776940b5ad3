pacman_library(pacman_server_admin
  SOURCES admin.cpp database_watcher.cpp
  PUBLIC pacman_admin_socket pacman_protocol pacman_server_core pacman_server_net pacman_storage
  PRIVATE pacman_common pacman_flags pacman_json pacman_log fmt::fmt nlohmann_json::nlohmann_json)
