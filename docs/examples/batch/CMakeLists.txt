cmake_minimum_required(VERSION 3.22)
project(batch LANGUAGES CXX)

find_package(pacman-agents 1 REQUIRED)
add_executable(batch batch.cpp)
target_link_libraries(batch PRIVATE pacman::agents)
