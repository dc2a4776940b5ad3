# Observations are a library of their own because pacman-cli needs them, and nothing else here.
add_library(pacman_observations STATIC
  src/observations/distances.cpp
  src/observations/features.cpp
  src/observations/gray.cpp
  src/observations/observer.cpp
  src/observations/planes.cpp
  src/observations/rgb.cpp
  src/observations/vector.cpp)
target_link_libraries(pacman_observations PUBLIC pacman::common)

add_library(pacman_agents STATIC
  src/batch.cpp
  src/environment.cpp
  src/options.cpp
  src/thread_pool.cpp)
target_link_libraries(pacman_agents PUBLIC pacman::common pacman_observations PRIVATE Threads::Threads)

foreach(name observations agents)
  add_library(pacman::${name} ALIAS pacman_${name})
  # Each is compiled as one file, in which the many small calls of a step fold together.
  set_target_properties(pacman_${name} PROPERTIES
    EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
  # With common's own headers, for its generator and its knowledge of where actors turn.
  target_include_directories(pacman_${name}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src ../common/src)
endforeach()

add_subdirectory(saving)

# A component and a package of its own, so that pacman::common can still be built and installed alone.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pacman-agents)
write_basic_package_version_file(pacman-agents-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS pacman_agents pacman_observations EXPORT pacman-agents-targets ARCHIVE COMPONENT agents)
install(DIRECTORY include/pacman TYPE INCLUDE COMPONENT agents)
install(EXPORT pacman-agents-targets NAMESPACE pacman:: DESTINATION ${package_folder} COMPONENT agents)
install(FILES pacman-agents-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/pacman-agents-config-version.cmake
        DESTINATION ${package_folder} COMPONENT agents)
