# The module pacman_env._core, which `pip install .` builds. It is a project of its own, so that it
# needs none of the libraries of the window or the server.
cmake_minimum_required(VERSION 3.22)
project(pacman_env VERSION ${SKBUILD_PROJECT_VERSION} LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/../cmake)
include(GNUInstallDirs)
include(Targets)
include(FlatBuffers)
find_package(Threads REQUIRED)
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

add_subdirectory(../common common)
add_subdirectory(../protocol/game protocol/game)
add_subdirectory(../protocol/sharing/reading protocol/sharing/reading)
add_subdirectory(../agents agents)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE
  bindings/arguments.cpp
  bindings/batch.cpp
  bindings/environment.cpp
  bindings/module.cpp
  bindings/replays.cpp)
target_link_libraries(_core PRIVATE pacman::agents pacman::common pacman_agents_saving
                                    pacman_link_reading)
install(TARGETS _core LIBRARY DESTINATION pacman_env COMPONENT python)

# What benchmarks/speed.py compares with. A wheel's build leaves it out.
add_executable(bare_loop benchmarks/bare_loop.cpp)
target_link_libraries(bare_loop PRIVATE pacman::common)
