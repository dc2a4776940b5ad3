pacman_tests(client_core_tests
  SOURCES frame_test.cpp turns_test.cpp
  LINK pacman_client_core pacman_wire)
