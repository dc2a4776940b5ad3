pacman_library(pacman_sharing
  SOURCES excerpt.cpp packed_maze.cpp packed_replay.cpp shared_link.cpp
  PUBLIC pacman_common pacman_game_codec pacman_protocol)
