pacman_library(pacman_gui_menu
  SOURCES menu.cpp panel.cpp text_field.cpp toolbar.cpp
  PUBLIC pacman_gui_art pacman_gui_input pacman_gui_paint)
