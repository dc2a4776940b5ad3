pacman_subdirectories(core net offline)
if(PACMAN_WINDOW)
  pacman_subdirectories(gui)
endif()
