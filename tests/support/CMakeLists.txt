pacman_library(pacman_test_support
  SOURCES eventually.cpp files.cpp is_private.cpp udp_socket.cpp
  PUBLIC pacman_protocol
  PRIVATE GTest::gtest pacman_asio)
if(NOT LINUX)
  return()
endif()

target_sources(pacman_test_support PRIVATE process.cpp running_server.cpp)
target_compile_definitions(pacman_test_support
  PRIVATE PACMAN_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

pacman_library(pacman_test_http
  SOURCES agones_double.cpp http_get.cpp
  PRIVATE GTest::gtest nlohmann_json::nlohmann_json pacman_plain_http pacman_test_support)
