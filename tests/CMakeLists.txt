find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising a test takes far longer than running it. What it tests is still optimised.
set_property(TARGET GTest::gtest_main APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -O0)

add_subdirectory(support)
add_subdirectory(cmake)
add_subdirectory(common)
add_subdirectory(agents)
add_subdirectory(os)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(app)
add_subdirectory(client)
add_subdirectory(network)
add_subdirectory(end_to_end)

if(PACMAN_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(PACMAN_FUZZERS)
  add_subdirectory(fuzz)
endif()
