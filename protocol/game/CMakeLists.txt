pacman_library(pacman_game_codec
  SOURCES replay_reader.cpp replay_records.cpp replay_writer.cpp state_codec.cpp
  PUBLIC pacman::common)
pacman_schema(pacman_game_codec state.fbs)
pacman_schema(pacman_game_codec replay.fbs)
