find_package(benchmark REQUIRED)

function(pacman_benchmark name)
  add_executable(${name} ${name}.cpp)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE benchmark::benchmark ${ARGN})
endfunction()

pacman_benchmark(rules_benchmark pacman_game_codec)
