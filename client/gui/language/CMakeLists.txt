pacman_library(pacman_gui_language
  SOURCES catalogue.cpp plural_rule.cpp
  PUBLIC pacman_common)
