pacman_tests(storage_tests
  SOURCES backup_test.cpp cached_database_test.cpp database_test.cpp storage_test.cpp
  LINK pacman_storage pacman_test_support)
if(UNIX)
  target_sources(storage_tests PRIVATE bad_disk_test.cpp)
endif()
