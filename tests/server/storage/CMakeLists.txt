pacman_tests(storage_tests
  SOURCES database_test.cpp storage_test.cpp
  LINK pacman_storage pacman_test_support)
