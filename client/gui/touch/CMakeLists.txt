pacman_library(pacman_gui_touch
  SOURCES gestures.cpp
  PUBLIC pacman_gui_input pacman_gui_paint)
