pacman_tests(end_to_end_tests
  SOURCES bad_input_test.cpp network_test.cpp operating_test.cpp playing_test.cpp programs.cpp
          restart_test.cpp
  LINK pacman_simulator pacman_test_http pacman_test_support nlohmann_json::nlohmann_json
  PROPERTIES LABELS end_to_end COST 10)
add_dependencies(end_to_end_tests pacman-server pacman-cli)

if(PACMAN_WINDOW)
  add_subdirectory(window)
endif()
