include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(pacman)
include(${CMAKE_CURRENT_LIST_DIR}/pacman-agents-targets.cmake)
