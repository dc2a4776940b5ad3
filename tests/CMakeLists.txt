find_package(GTest REQUIRED)
include(GoogleTest)

pacman_subdirectories(support common protocol app server client network end_to_end)

if(PACMAN_BENCHMARKS)
  pacman_subdirectories(benchmarks benchmarks/network)
endif()
if(PACMAN_FUZZERS)
  add_subdirectory(fuzz)
endif()
