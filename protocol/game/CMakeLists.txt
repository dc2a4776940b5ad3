pacman_library(pacman_game_codec
  SOURCES format1.cpp replay.cpp replay_frames.cpp replay_reader.cpp replay_writer.cpp
          round_file.cpp round_replay.cpp state_codec.cpp
  PUBLIC pacman::common)
pacman_schema(pacman_game_codec format1.fbs)
