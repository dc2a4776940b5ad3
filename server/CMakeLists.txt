pacman_subdirectories(core net storage hosted ops)

add_executable(pacman-server main.cpp)
target_link_libraries(pacman-server PRIVATE pacman_app pacman_ops)
