pacman_library(pacman_files
  SOURCES files.cpp game_files.cpp
  PUBLIC pacman_game_codec
  PRIVATE pacman_protocol)
