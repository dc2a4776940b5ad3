pacman_library(pacman_admin_command
  SOURCES admin_command.cpp
  PRIVATE pacman_app)
