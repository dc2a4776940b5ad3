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

add_library(pacman_common STATIC
  src/bots/bots.cpp
  src/bots/greedy.cpp
  src/bots/search.cpp
  src/engine/coast.cpp
  src/engine/ghost_choice.cpp
  src/engine/house.cpp
  src/engine/meals.cpp
  src/engine/play.cpp
  src/engine/royale.cpp
  src/engine/seats.cpp
  src/engine/sequences.cpp
  src/engine/step.cpp
  src/engine/versus.cpp
  src/maze/builder.cpp
  src/maze/builtin.cpp
  src/maze/homeward.cpp
  src/maze/picture.cpp
  src/names.cpp
  src/rules.cpp
  src/script.cpp
  src/state.cpp
  src/text_file.cpp
  src/validity.cpp
  src/view.cpp)
add_library(pacman::common ALIAS pacman_common)
set_target_properties(pacman_common PROPERTIES EXPORT_NAME common POSITION_INDEPENDENT_CODE ON)
target_compile_features(pacman_common PUBLIC cxx_std_20)
target_compile_options(pacman_common PRIVATE -fno-semantic-interposition)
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
