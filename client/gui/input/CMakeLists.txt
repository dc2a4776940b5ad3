pacman_library(pacman_gui_input
  SOURCES gamepad.cpp keys.cpp
  PUBLIC pacman_gui_paint)
