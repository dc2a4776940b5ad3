pacman_tests(offline_command_tests
  SOURCES commands_test.cpp
  LINK pacman_test_support pacman_game_codec nlohmann_json::nlohmann_json)
add_dependencies(offline_command_tests pacman-cli)
