pacman_library(pacman_files
  SOURCES files.cpp game_files.cpp
  PUBLIC pacman_common pacman_game_codec
  PRIVATE pacman_os pacman_protocol pacman_sharing)
