pacman_tests(app_tests
  SOURCES admin_socket_test.cpp
  LINK pacman_admin_socket pacman::common pacman_test_support)
