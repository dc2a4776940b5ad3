pacman_tests(agents_tests
  SOURCES batch_test.cpp environment_test.cpp observations_test.cpp saving_test.cpp
  LINK pacman::agents pacman_test_games pacman::common pacman_agents_saving pacman_game_codec pacman_observations
       pacman_test_support)
target_include_directories(agents_tests PRIVATE ${PROJECT_SOURCE_DIR}/agents/src ${PROJECT_SOURCE_DIR}/common/src)

if(LINUX AND NOT PACMAN_SANITIZE)
  add_test(NAME Package.BuildsTheExampleBatchOnceInstalled
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCXX=${CMAKE_CXX_COMPILER}
            -DGENERATOR=${CMAKE_GENERATOR} -DEXAMPLE=${PROJECT_SOURCE_DIR}/docs/examples/batch
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/package -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
endif()
