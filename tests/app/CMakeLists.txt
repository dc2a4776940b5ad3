pacman_tests(app_tests
  SOURCES admin_socket_test.cpp
  LINK pacman_app pacman_test_support)
