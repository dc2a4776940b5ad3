pacman_library(pacman_gui_screens
  SOURCES bindings.cpp broadcast.cpp change_game.cpp chat.cpp connecting.cpp context.cpp daily.cpp
          editor.cpp file.cpp game.cpp game_picker.cpp game_words.cpp host.cpp how_to_play.cpp
          intermission.cpp invite.cpp join.cpp lobby.cpp mazes.cpp name.cpp navigator.cpp people.cpp
          play.cpp play_buttons.cpp practice.cpp replay.cpp replay_menu.cpp replays.cpp results.cpp
          room_rows.cpp room_screen.cpp rooms.cpp roster.cpp score_replay.cpp scores.cpp screen.cpp
          settings.cpp sharing.cpp standings.cpp steering.cpp table.cpp table_query.cpp title.cpp
          tools.cpp watching.cpp
  PUBLIC pacman_client_core pacman_game_codec pacman_gui_art pacman_gui_collection pacman_gui_editor
         pacman_gui_input pacman_gui_invite pacman_gui_language pacman_gui_menu pacman_gui_paint pacman_gui_platform
         pacman_gui_practice pacman_gui_session pacman_gui_settings pacman_gui_view pacman_gui_watch
         pacman_protocol pacman_sharing
  PRIVATE pacman_common pacman_gui_sound)
