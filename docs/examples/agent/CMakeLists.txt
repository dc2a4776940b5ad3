cmake_minimum_required(VERSION 3.22)
project(agent LANGUAGES CXX)

find_package(pacman 1 REQUIRED)
add_executable(agent agent.cpp)
target_link_libraries(agent PRIVATE pacman::common)
