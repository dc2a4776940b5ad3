find_package(GTest REQUIRED)
include(GoogleTest)

# Optimising a test takes far longer than running it. What it tests is still optimised.
set_property(TARGET GTest::gtest_main APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -O0)

add_subdirectory(support)
add_subdirectory(common)
add_subdirectory(agents)
add_subdirectory(os)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(app)
add_subdirectory(client)
add_subdirectory(network)
# Here and in the folders above, whatever starts other programs is for Linux alone.
if(LINUX)
  add_subdirectory(cmake)
  add_subdirectory(end_to_end)
endif()

if(PACMAN_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(PACMAN_FUZZERS)
  add_subdirectory(fuzz)
endif()
