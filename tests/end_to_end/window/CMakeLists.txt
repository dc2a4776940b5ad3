pacman_tests(window_tests
  SOURCES evening_test.cpp game_window.cpp keyboard_test.cpp window_test.cpp
  LINK pacman_test_support nlohmann_json::nlohmann_json
  # The longest tests go first.
  PROPERTIES LABELS window COST 20)
add_dependencies(window_tests pacman-cli pacman-client pacman-server)
