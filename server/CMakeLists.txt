add_subdirectory(core)
add_subdirectory(in_process)
add_subdirectory(net)
add_subdirectory(storage)
add_subdirectory(hosted)
add_subdirectory(ops)

add_executable(pacman-server main.cpp)
target_link_libraries(pacman-server PRIVATE pacman_flags pacman_ops)
