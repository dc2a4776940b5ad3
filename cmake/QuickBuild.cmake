# What scripts/play does to get a game soon. Only the rules and the painting of walls are worth the
# optimiser's time, and the standard library is parsed ahead. Include it once every target is defined.
pacman_targets_under(${PROJECT_SOURCE_DIR} targets)

# A precompiled header fits only files with the same options. Some libraries bring -pthread.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(level O2 Og)
  add_library(standard_headers_${level} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_compile_options(standard_headers_${level} PRIVATE -${level} -pthread)
  target_precompile_headers(standard_headers_${level} PRIVATE
    <algorithm> <array> <bitset> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
    <mutex> <optional> <set> <span> <string> <thread> <unordered_map> <variant> <vector>)
endforeach()

foreach(target ${targets})
  get_property(type TARGET ${target} PROPERTY TYPE)
  if(NOT type MATCHES "STATIC_LIBRARY|EXECUTABLE")
    continue()
  endif()
  set(level Og)
  if(target MATCHES "^pacman_(common|gui_paint)$")
    set(level O2)
  endif()
  target_compile_options(${target} PRIVATE -${level} -pthread)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_precompile_headers(${target} REUSE_FROM standard_headers_${level})
endforeach()
