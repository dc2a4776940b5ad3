pacman_library(pacman_gui_art
  SOURCES fruit.cpp neon.cpp outline.cpp sprites.cpp
  PUBLIC pacman_gui_paint)
