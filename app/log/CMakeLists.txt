pacman_library(pacman_log
  SOURCES log.cpp
  PRIVATE pacman_os pacman_protocol nlohmann_json::nlohmann_json spdlog::spdlog)
