pacman_library(pacman_cli_offline
  SOURCES batch.cpp commands.cpp output.cpp sim.cpp trace.cpp
  PUBLIC pacman::common
  PRIVATE pacman_files pacman_flags pacman_log pacman_game_codec fmt::fmt Threads::Threads)
