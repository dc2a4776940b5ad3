pacman_subdirectories(core offline)
if(PACMAN_WINDOW)
  pacman_subdirectories(gui)
endif()
