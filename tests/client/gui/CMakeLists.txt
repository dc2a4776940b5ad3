pacman_tests(gui_tests
  SOURCES drawing_test.cpp menu_test.cpp screens_test.cpp settings_test.cpp sound_test.cpp
  LINK pacman_gui pacman_test_support)

if(PACMAN_BENCHMARKS)
  find_package(benchmark REQUIRED)
  add_executable(frame_benchmark frame_benchmark.cpp)
  set_target_properties(frame_benchmark PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(frame_benchmark PRIVATE pacman_gui benchmark::benchmark_main)
endif()
