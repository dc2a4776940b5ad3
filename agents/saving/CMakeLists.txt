# Not installed, since it needs FlatBuffers.
pacman_library(pacman_agents_saving
  SOURCES episode_replay.cpp saved_episode.cpp
  PUBLIC pacman::agents
  PRIVATE pacman::common pacman_game_codec)
pacman_schema(pacman_agents_saving episode.fbs)
