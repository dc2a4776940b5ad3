# The page's program: the portable folders and this one, as WebAssembly. It is a project of its own,
# as it has a compiler and libraries of its own. scripts/web configures it.
cmake_minimum_required(VERSION 3.24)
cmake_path(SET top NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
file(STRINGS ${top}/CMakeLists.txt top_project REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${top_project}")
set(CMAKE_TOOLCHAIN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/toolchain/wasm32.cmake)
project(pacman_page VERSION ${version} LANGUAGES C CXX)
# Headers are included by their path from the top.
set(PROJECT_SOURCE_DIR ${top})

list(APPEND CMAKE_MODULE_PATH ${top}/cmake ${CMAKE_CURRENT_SOURCE_DIR}/toolchain)
include(GNUInstallDirs)
include(Compiler)
include(Targets)
include(Libraries)
include(FlatBuffers)
include_directories(SYSTEM toolchain/include)
# A size has 32 bits here, and the difference of two 64-bit counters is often a small index.
add_compile_options(-Wno-shorten-64-to-32)
# A sixth smaller than with -Os.
add_compile_options(-Oz)

pacman_library(pacman_os_ip_text SOURCES ${top}/os/ip_text.cpp)
foreach(folder common protocol app/version server/core server/in_process client/core
               client/in_process client/gui)
  add_subdirectory(${top}/${folder} ${folder})
endforeach()

add_executable(pacman.wasm
  display.cpp exports.cpp key_places.cpp page.cpp reports.cpp services/browser_archive.cpp
  services/browser_network.cpp services/browser_platform.cpp services/browser_replays.cpp
  services/browser_scores.cpp services/browser_storage.cpp services/browser_typesetter.cpp
  services/page_hosting.cpp services/saved_game.cpp services/store.cpp)
target_link_libraries(pacman.wasm PRIVATE
  exceptions nlohmann_json::nlohmann_json pacman_client_in_process pacman_gui pacman_gui_touch
  pacman_server_core pacman_server_in_process pacman_version)
# With the stack first in memory, an overflow is a trap and not a silent overwrite.
target_link_options(pacman.wasm PRIVATE
  -mexec-model=reactor LINKER:--strip-all LINKER:--compress-relocations LINKER:--stack-first
  LINKER:-z,stack-size=1048576)
