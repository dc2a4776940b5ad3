pacman_library(pacman_flags
  SOURCES arguments.cpp flags.cpp game_flags.cpp game_settings.cpp setting.cpp
  PUBLIC pacman_common pacman_protocol
  PRIVATE pacman_files pacman_game_codec pacman_os pacman_version CLI11::CLI11 fmt::fmt)
