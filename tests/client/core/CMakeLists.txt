pacman_tests(client_core_tests
  SOURCES best_score_test.cpp frame_test.cpp turns_test.cpp
  LINK pacman_client_core pacman_wire)
