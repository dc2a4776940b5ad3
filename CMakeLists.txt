cmake_minimum_required(VERSION 3.22)
project(pacman VERSION 1.2.0 LANGUAGES C CXX DESCRIPTION "Networked Pac-Man")

option(PACMAN_WINDOW "Build pacman-client, which needs SFML" ON)
option(PACMAN_MONITORING "Give pacman-server its metrics and Agones, which need Boost and prometheus-cpp" ON)
option(PACMAN_GATEWAY "Let browsers into the server, which needs more libraries" ON)
option(PACMAN_TESTS "Build the tests" ON)
option(PACMAN_BENCHMARKS "Build the benchmarks" OFF)
option(PACMAN_FUZZERS "Build the libFuzzer targets (clang only)" OFF)

string(COMPARE EQUAL ${CMAKE_SYSTEM_NAME} Linux LINUX) # CMake knows this itself from 3.25.
if(LINUX AND PACMAN_TESTS AND NOT PACMAN_MONITORING)
  message(FATAL_ERROR "The tests need PACMAN_MONITORING; set PACMAN_TESTS=OFF to go without it.")
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(Compiler)
include(BuildSpeed)
include(Targets)
include(Layers)
include(FlatBuffers)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(nlohmann_json REQUIRED)
include(Asio)

add_subdirectory(os)
add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(agents)
add_subdirectory(app)
add_subdirectory(server)
add_subdirectory(client)
if(LINUX)
  include(Packaging)
endif()

if(PACMAN_TESTS)
  find_package(GTest REQUIRED)
  enable_testing()
  add_subdirectory(tests)
endif()

# The portable folders have no socket, thread, file, database, font library or window.
pacman_check_layers(
  INCLUDE_PATH common/include common/src agents/include agents/src
  PORTABLE common protocol server/core client/core client/gui
  STANDALONE common
  LIBRARIES flatbuffers::flatbuffers fmt::fmt nlohmann_json::nlohmann_json PkgConfig::sodium
            PkgConfig::qrcodegencpp PkgConfig::utf8proc pacman_os_ip_text
  HEADERS flatbuffers/.* fmt/.* nlohmann/.* qrcodegen.hpp sodium.h utf8proc.h
  BANNED_HEADERS barrier condition_variable filesystem fstream future latch semaphore stop_token
                 thread)

pacman_speed_up_build()
