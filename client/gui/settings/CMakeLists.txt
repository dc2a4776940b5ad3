pacman_library(pacman_gui_settings
  SOURCES game_json.cpp settings.cpp
  PUBLIC pacman_gui_input pacman_gui_platform pacman_protocol
  PRIVATE pacman_gui_language nlohmann_json::nlohmann_json pacman_common)
