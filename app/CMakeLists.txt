pacman_library(pacman_app
  SOURCES files.cpp flags.cpp game_flags.cpp log.cpp version.cpp
  PUBLIC pacman_protocol
  PRIVATE CLI11::CLI11 spdlog::spdlog nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS PACMAN_VERSION="${PROJECT_VERSION}")
