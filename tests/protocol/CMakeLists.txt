pacman_subdirectories(game)
