pacman_library(pacman_json
  SOURCES room_json.cpp
  PUBLIC pacman_protocol nlohmann_json::nlohmann_json)
