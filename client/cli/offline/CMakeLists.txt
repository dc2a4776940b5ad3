pacman_library(pacman_cli_offline
  SOURCES commands.cpp link_command.cpp maze_command.cpp output.cpp playthrough.cpp series.cpp sim.cpp trace.cpp
  PUBLIC pacman_common pacman_flags
  PRIVATE pacman_files pacman_game_codec pacman_log pacman_os pacman_protocol pacman_sharing fmt::fmt
          nlohmann_json::nlohmann_json Threads::Threads)
