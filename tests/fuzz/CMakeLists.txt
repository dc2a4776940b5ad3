# Each NAME_fuzz.cpp becomes fuzz/NAME in the build folder, and may use any library of the project.
# Its seeds are in corpus/NAME. Without PACMAN_FUZZERS, the target NAME_fuzz only compiles it.
if(NOT PACMAN_WINDOW OR NOT PACMAN_WEBRTC)
  return()
endif()

pacman_targets_under(${PROJECT_SOURCE_DIR} libraries)
list(FILTER libraries INCLUDE REGEX "^pacman_")
add_custom_target(fuzzers)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM target)
  string(REGEX REPLACE "_fuzz$" "" name ${target})
  if(PACMAN_FUZZERS)
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES
      OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer -Wl,--as-needed)
    add_test(NAME Fuzz.${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/fuzz ${PROJECT_BINARY_DIR} ${name})
    set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzz TIMEOUT 300)
  else()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(${target} PRIVATE ${libraries} PkgConfig::webrtc)
  add_dependencies(fuzzers ${target})
endforeach()
