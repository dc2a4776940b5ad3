pacman_library(pacman_gui_session
  SOURCES bookmark.cpp chat_log.cpp following.cpp room_scene.cpp score_desk.cpp visit.cpp
  PUBLIC pacman_client_core pacman_gui_input pacman_gui_platform pacman_gui_view pacman_gui_watch
         pacman_protocol
  PRIVATE nlohmann_json::nlohmann_json pacman_common pacman_gui_collection)
