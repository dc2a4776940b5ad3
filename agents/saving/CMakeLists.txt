# Not installed, since it needs FlatBuffers.
pacman_library(pacman_agents_saving
  SOURCES demonstration.cpp episode_replay.cpp saved_episode.cpp
  PUBLIC pacman::agents pacman_game_codec
  PRIVATE pacman::common)
pacman_schema(pacman_agents_saving episode.fbs)
