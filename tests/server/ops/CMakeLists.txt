pacman_tests(ops_tests
  SOURCES agones_test.cpp hosted_server_test.cpp reporting_test.cpp settings_test.cpp
  LINK pacman_admin_socket pacman_asio pacman_common pacman_monitoring pacman_ops pacman_server_hosted
       pacman_test_http pacman_test_support pacman_wire)
