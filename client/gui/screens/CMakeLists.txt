pacman_library(pacman_gui_screens
  SOURCES bindings.cpp connecting.cpp context.cpp game.cpp game_picker.cpp host.cpp join.cpp
          lobby.cpp replay.cpp replays.cpp room_rows.cpp rooms.cpp scores.cpp screen.cpp
          settings.cpp title.cpp
  PUBLIC pacman_client_core pacman_game_codec pacman_gui_art pacman_gui_input pacman_gui_menu
         pacman_gui_paint pacman_gui_platform pacman_gui_session pacman_gui_settings
         pacman_gui_view pacman_protocol
  PRIVATE pacman_common)
