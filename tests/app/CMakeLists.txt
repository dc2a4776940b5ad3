pacman_tests(app_tests
  SOURCES admin_socket_test.cpp
  LINK pacman_admin_socket pacman_common pacman_files pacman_flags pacman_os pacman_test_support)
if(LINUX)
  target_sources(app_tests PRIVATE files_test.cpp flags_test.cpp scripts_test.cpp)
endif()
