pacman_library(pacman_files
  SOURCES files.cpp game_files.cpp
  PUBLIC pacman_common pacman_game_codec pacman_os
  PRIVATE pacman_protocol)
