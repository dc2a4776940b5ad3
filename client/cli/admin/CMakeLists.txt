pacman_library(pacman_admin_command
  SOURCES admin_command.cpp
  PRIVATE pacman_admin_socket pacman_flags pacman_os pacman_storage nlohmann_json::nlohmann_json)
