pacman_subdirectories(core net storage ops)
