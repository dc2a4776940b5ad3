pacman_tests(port_mapping_tests
  SOURCES own_address_test.cpp port_leases_test.cpp port_opener_test.cpp
  LINK pacman_port_mapping pacman_test_support)
