pacman_subdirectories(core storage ops)
