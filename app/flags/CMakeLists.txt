pacman_library(pacman_flags
  SOURCES flags.cpp game_flags.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_files pacman_version CLI11::CLI11)
