pacman_tests(common_tests
  SOURCES arcade_ghosts_test.cpp arcade_house_test.cpp arcade_pacman_test.cpp arcade_tables_test.cpp
          bots_test.cpp casual_test.cpp coop_test.cpp files_test.cpp fair_start_test.cpp generator_test.cpp
          known_faults_test.cpp options_test.cpp own_maze_test.cpp referee_test.cpp
          outcomes_test.cpp patterns_test.cpp
          properties_test.cpp rivalry_test.cpp shortcut_test.cpp
  LINK pacman::common)
# Two tests use the engine's own parts: its shortcut, and its walk over a maze.
target_include_directories(common_tests PRIVATE ${PROJECT_SOURCE_DIR}/common/src)

if(LINUX AND NOT PACMAN_SANITIZE)
  add_test(NAME Package.BuildsTheExampleAgentOnceInstalled
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCXX=${CMAKE_CXX_COMPILER}
            -DGENERATOR=${CMAKE_GENERATOR} -DEXAMPLE=${PROJECT_SOURCE_DIR}/docs/examples/agent
            -DWORK=${CMAKE_CURRENT_BINARY_DIR}/package -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
endif()

# The headers here that set up games, for other folders' tests.
add_library(pacman_test_games INTERFACE)
