cmake_minimum_required(VERSION 3.22)
project(pacman VERSION 1.0.0 LANGUAGES C CXX DESCRIPTION "Networked Pac-Man")

option(PACMAN_WINDOW "Build pacman-client, which needs SFML" ON)
option(PACMAN_TESTS "Build the tests" ON)
option(PACMAN_BENCHMARKS "Build the benchmarks" OFF)
option(PACMAN_FUZZERS "Build the libFuzzer targets (clang only)" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(Compiler)
include(Targets)
include(FlatBuffers)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

pacman_subdirectories(common protocol app server client)

if(PACMAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
