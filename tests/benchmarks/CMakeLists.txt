find_package(benchmark REQUIRED)

function(pacman_benchmark name)
  add_executable(${name} ${name}.cpp)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE benchmark::benchmark ${ARGN})
endfunction()

pacman_benchmark(rules_benchmark pacman_game_codec)
pacman_benchmark(floor pacman_flags pacman_test_support pacman_wire fmt::fmt PkgConfig::sodium)
pacman_benchmark(relay pacman_flags pacman_simulator fmt::fmt)
pacman_benchmark(turn_table pacman_simulator fmt::fmt)
pacman_benchmark(company_table pacman_flags pacman_simulator fmt::fmt)
