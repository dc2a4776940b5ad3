pacman_tests(storage_tests
  SOURCES cached_database_test.cpp database_test.cpp disk_archive_test.cpp disk_room_store_test.cpp
  LINK pacman_game_codec pacman_os pacman_storage pacman_test_support)
if(LINUX)
  target_sources(storage_tests PRIVATE backup_test.cpp bad_disk_test.cpp)
endif()
