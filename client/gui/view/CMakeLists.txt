pacman_library(pacman_gui_view
  SOURCES attract.cpp board.cpp game_view.cpp graphs.cpp hud.cpp labels.cpp layout.cpp notices.cpp
          playback.cpp scene.cpp targets.cpp
  PUBLIC pacman_client_core pacman_common pacman_gui_art pacman_gui_paint pacman_gui_sound)
