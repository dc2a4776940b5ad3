# The built-in mazes are ordinary maze files, compiled in as string literals.
set(builtin_mazes arcade casual orchard crossroads)
set(pictures "")
foreach(name ${builtin_mazes})
  set(file ${CMAKE_CURRENT_SOURCE_DIR}/mazes/${name}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} picture)
  string(APPEND pictures "Builtin{\"${name}\", R\"(${picture})\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/builtin_mazes.inc CONTENT "@pictures@" @ONLY)

set(engine_sources
  src/engine/clocks.cpp
  src/engine/collisions.cpp
  src/engine/ghost_choice.cpp
  src/engine/ghosts.cpp
  src/engine/house.cpp
  src/engine/meals.cpp
  src/engine/pacmen.cpp
  src/engine/phases.cpp
  src/engine/seats.cpp
  src/engine/tick.cpp
  src/modes/royale.cpp
  src/shortcut/advance_for.cpp
  src/shortcut/glide.cpp)

add_library(pacman_common STATIC
  ${engine_sources}
  src/bots/bots.cpp
  src/bots/novice.cpp
  src/bots/search.cpp
  src/engine/catches.cpp
  src/engine/ghost_bot.cpp
  src/engine/seat_bot.cpp
  src/engine/skills.cpp
  src/hash.cpp
  src/leaderboard.cpp
  src/lockstep.cpp
  src/maze/builder.cpp
  src/maze/builtin.cpp
  src/maze/generator.cpp
  src/maze/homeward.cpp
  src/maze/picture.cpp
  src/maze/redraw.cpp
  src/maze/wall_blocks.cpp
  src/modes/coop.cpp
  src/modes/knockout.cpp
  src/modes/race.cpp
  src/modes/versus.cpp
  src/names.cpp
  src/options.cpp
  src/referee.cpp
  src/rules.cpp
  src/script.cpp
  src/state.cpp
  src/text_file.cpp
  src/validity.cpp
  src/view.cpp)
# The engine is written as many small functions, and compiled as one file in which they fold into
# the tick and its loops over four ghosts unroll. That halves the cost of a tick. What is
# large or seldom run stays out of it, or it would use up what the compiler allows for folding.
set_target_properties(pacman_common PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${engine_sources} PROPERTIES UNITY_GROUP engine)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(pacman_common PRIVATE
    -fno-semantic-interposition -fno-tree-vectorize -finline-limit=3000
    --param=large-function-growth=1000 --param=inline-unit-growth=1000
    --param=max-completely-peeled-insns=4000 --param=max-peel-branches=400)
endif()
add_library(pacman::common ALIAS pacman_common)
set_target_properties(pacman_common PROPERTIES EXPORT_NAME common POSITION_INDEPENDENT_CODE ON)
target_compile_features(pacman_common PUBLIC cxx_std_20)
target_include_directories(pacman_common
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src ${CMAKE_CURRENT_BINARY_DIR}/generated)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pacman)
write_basic_package_version_file(pacman-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS pacman_common EXPORT pacman ARCHIVE COMPONENT development)
install(DIRECTORY include/pacman TYPE INCLUDE COMPONENT development)
install(EXPORT pacman NAMESPACE pacman:: FILE pacman-config.cmake DESTINATION ${package_folder}
        COMPONENT development)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pacman-config-version.cmake DESTINATION ${package_folder}
        COMPONENT development)
