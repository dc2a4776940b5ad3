pacman_library(pacman_app
  SOURCES admin_socket.cpp files.cpp flags.cpp game_files.cpp game_flags.cpp log.cpp room_json.cpp
          version.cpp
  PUBLIC pacman_game_codec pacman_protocol
  PRIVATE pacman_asio CLI11::CLI11 spdlog::spdlog nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS PACMAN_VERSION="${PROJECT_VERSION}")
