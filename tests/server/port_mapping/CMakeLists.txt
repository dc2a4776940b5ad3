pacman_tests(port_mapping_tests
  SOURCES lasting_mappings_test.cpp own_address_test.cpp port_leases_test.cpp port_opener_test.cpp
  LINK pacman_port_mapping pacman_test_support)
