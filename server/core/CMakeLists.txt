pacman_library(pacman_server_core
  SOURCES announcements.cpp client_table.cpp connection.cpp connection_table.cpp event_log.cpp
          handshaker.cpp input_log.cpp lobby.cpp match.cpp message_handler.cpp pacing.cpp
          recorder.cpp relay_schedule.cpp
          room.cpp room_table.cpp roster.cpp schedule.cpp scoreboard.cpp server.cpp
          shared_present.cpp snapshot_sender.cpp status_responder.cpp transport.cpp turn_queue.cpp
          turn_relay.cpp
  PUBLIC pacman_common pacman_protocol
  PRIVATE pacman_game_codec pacman_wire)
