pacman_tests(game_codec_tests
  SOURCES replay_test.cpp shared_link_test.cpp state_codec_test.cpp stored_replays_test.cpp
  LINK pacman_game_codec pacman_sharing pacman_test_games pacman_test_support)

# A program of its own, because it replaces operator new. Sanitizers bring theirs.
if(NOT PACMAN_SANITIZE)
  pacman_tests(allocation_tests SOURCES allocation_test.cpp LINK pacman_game_codec pacman_test_games)
endif()
