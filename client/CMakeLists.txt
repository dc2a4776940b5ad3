pacman_subdirectories(core net cli)
if(PACMAN_WINDOW)
  pacman_subdirectories(gui)
endif()
