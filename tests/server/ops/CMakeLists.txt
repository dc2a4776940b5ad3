pacman_tests(ops_tests
  SOURCES reporting_test.cpp settings_test.cpp admin_socket_test.cpp
  LINK pacman_ops pacman_app pacman_test_http pacman_test_support)
