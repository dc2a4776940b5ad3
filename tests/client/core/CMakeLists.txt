pacman_tests(client_core_tests
  SOURCES frame_test.cpp play_test.cpp
  LINK pacman_client_core pacman_game_codec pacman_wire)
