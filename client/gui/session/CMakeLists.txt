pacman_library(pacman_gui_session
  SOURCES session_controller.cpp
  PUBLIC pacman_client_core pacman_gui_platform pacman_gui_view)
