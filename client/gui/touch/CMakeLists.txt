pacman_library(pacman_gui_touch
  SOURCES cross_pad.cpp gestures.cpp
  PUBLIC pacman_gui_input pacman_gui_paint
  PRIVATE pacman_gui_art)
