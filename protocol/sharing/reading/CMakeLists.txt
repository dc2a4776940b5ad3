# What opens a link. It needs only FlatBuffers, so that the Python package can have it too.
pacman_library(pacman_link_reading
  SOURCES packed_maze.cpp sealed_link.cpp unpacked_replay.cpp
  PUBLIC pacman_common pacman_game_codec)
