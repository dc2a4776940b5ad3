pacman_tests(window_tests
  SOURCES evening_test.cpp game_window.cpp keyboard_test.cpp window_test.cpp
  LINK pacman_test_support nlohmann_json::nlohmann_json
  # An evening plays three whole matches in real time.
  PROPERTIES LABELS window TIMEOUT 1200)
add_dependencies(window_tests pacman-cli pacman-client pacman-server)
