pacman_library(pacman_game_codec
  SOURCES replay_reader.cpp replay_records.cpp replay_writer.cpp state_codec.cpp
  PUBLIC pacman::common)
pacman_schema(pacman_game_codec state.fbs --gen-mutable)
pacman_schema(pacman_game_codec replay.fbs)
# Its short names stand for another schema's than the replay's do.
set_source_files_properties(state_codec.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
