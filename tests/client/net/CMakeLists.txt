pacman_tests(client_net_tests
  SOURCES file_keyring_test.cpp local_addresses_test.cpp
  LINK pacman_client_net pacman_test_support)
