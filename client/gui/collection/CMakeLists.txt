pacman_library(pacman_gui_collection
  SOURCES daily_log.cpp kept_mazes.cpp pinned_replays.cpp
  PUBLIC pacman_gui_platform pacman_protocol
  PRIVATE nlohmann_json::nlohmann_json pacman_sharing)
