pacman_library(pacman_gui_watch
  SOURCES director.cpp highlights.cpp overview.cpp pacer.cpp programme.cpp scrubber.cpp standings_board.cpp
          tape.cpp
  PUBLIC pacman_common pacman_game_codec pacman_gui_art pacman_gui_paint pacman_gui_view pacman_sharing
  PRIVATE pacman_client_core pacman_protocol)
