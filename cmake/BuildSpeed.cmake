# What makes a build quick: a fast linker, precompiled headers, and no more optimisation
# than each target needs.
set(PACMAN_OPTIMISE "" CACHE STRING
    "LEVEL=REGEX pairs, such as O2=pacman_common;O0=.*. A target gets the first level that matches")

find_program(PACMAN_MOLD mold)
if(PACMAN_MOLD AND NOT CMAKE_CROSSCOMPILING)
  add_link_options(-fuse-ld=mold)
endif()

# A precompiled header fits only files with the same options, so each set of options has its own.
function(pacman_precompile target level is_test)
  get_property(pic TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE)
  set(headers headers_${level})
  if(is_test)
    string(APPEND headers _gtest)
  elseif(pic)
    string(APPEND headers _pic)
  endif()

  if(NOT TARGET ${headers})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
    set_target_properties(${headers} PROPERTIES POSITION_INDEPENDENT_CODE "${pic}")
    target_compile_options(${headers} PRIVATE -${level} -pthread)
    target_precompile_headers(${headers} PRIVATE
      <algorithm> <array> <bitset> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
      <mutex> <optional> <set> <span> <string> <thread> <unordered_map> <variant> <vector>)
    if(is_test)
      target_link_libraries(${headers} PRIVATE GTest::gmock nlohmann_json::nlohmann_json)
      target_precompile_headers(${headers} PRIVATE <gmock/gmock.h> <nlohmann/json.hpp>)
    endif()
  endif()
  # Some libraries bring -pthread, so all get it.
  target_compile_options(${target} PRIVATE -${level} -pthread)
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()

# Call it once every target is defined. One that matches no pair is left as the build type has it,
# as the shipped programs are: with a precompiled header, GCC 12 at -O3 sees overflows in strings.
function(pacman_speed_up_build)
  pacman_targets_under(${PROJECT_SOURCE_DIR} targets)
  foreach(target ${targets})
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(NOT type MATCHES "STATIC_LIBRARY|OBJECT_LIBRARY|EXECUTABLE")
      continue()
    elseif(target MATCHES "_tests$")
      # Optimising a test takes far longer than running it.
      pacman_precompile(${target} O0 TRUE)
      continue()
    endif()
    foreach(pair ${PACMAN_OPTIMISE})
      string(REPLACE = ";" pair ${pair})
      list(POP_FRONT pair level pattern)
      if(target MATCHES "^(${pattern})$")
        pacman_precompile(${target} ${level} FALSE)
        break()
      endif()
    endforeach()
  endforeach()
endfunction()
