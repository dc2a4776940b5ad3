add_subdirectory(simulator)

pacman_tests(gui_tests
  SOURCES controls_test.cpp hands_test.cpp
          catalogue_test.cpp crowd_test.cpp
          drawing_test.cpp evening_test.cpp match_view_test.cpp menu_test.cpp
          interruption_test.cpp owner_test.cpp slips_test.cpp
          screens_test.cpp sofa_test.cpp sound_test.cpp title_test.cpp wording_test.cpp
          broadcast_test.cpp front_door_test.cpp watching_test.cpp
          access_test.cpp daily_test.cpp editor_test.cpp practice_test.cpp returning_test.cpp
  LINK pacman_gui_screens pacman_gui_simulator pacman_gui_touch
        pacman_test_support)

if(PACMAN_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_executable(frame_benchmark frame_benchmark.cpp)
  set_target_properties(frame_benchmark PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(frame_benchmark PRIVATE pacman_gui_simulator benchmark::benchmark_main)
endif()
