pacman_library(pacman_test_support
  SOURCES files.cpp process.cpp running_server.cpp udp_socket.cpp
  PRIVATE GTest::gtest)
target_compile_definitions(pacman_test_support
  PRIVATE PACMAN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

pacman_library(pacman_test_http
  SOURCES agones_double.cpp http_get.cpp
  PRIVATE GTest::gtest nlohmann_json::nlohmann_json PkgConfig::httplib)
