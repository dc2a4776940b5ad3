add_subdirectory(reading)

pacman_library(pacman_sharing
  SOURCES excerpt.cpp packed_replay.cpp shared_link.cpp
  PUBLIC pacman_common pacman_game_codec pacman_link_reading pacman_protocol)
