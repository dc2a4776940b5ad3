pacman_library(pacman_gui_settings
  SOURCES json_repair.cpp settings.cpp
  PUBLIC pacman_gui_input pacman_gui_platform
  PRIVATE nlohmann_json::nlohmann_json pacman_common pacman_protocol)
