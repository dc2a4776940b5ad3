pacman_library(pacman_gui_view
  SOURCES actors.cpp attract.cpp board.cpp cards.cpp celebration.cpp field_cards.cpp field_news.cpp
          figures.cpp game_view.cpp
          graphs.cpp guides.cpp hud.cpp intermission.cpp roll_call.cpp labels.cpp layout.cpp playback.cpp rivals.cpp scene.cpp targets.cpp
          toasts.cpp veil.cpp
  PUBLIC pacman_client_core pacman_common pacman_gui_art pacman_gui_paint pacman_gui_sound)
