pacman_library(pacman_version SOURCES version.cpp)
target_compile_definitions(pacman_version PRIVATE PACMAN_VERSION="${PROJECT_VERSION}")
