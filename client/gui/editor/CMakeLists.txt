pacman_library(pacman_gui_editor
  SOURCES draft_view.cpp maze_draft.cpp
  PUBLIC pacman_common pacman_gui_art pacman_gui_paint)
