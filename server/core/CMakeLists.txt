pacman_library(pacman_server_core
  SOURCES admission.cpp announcements.cpp catch_tally.cpp chat_log.cpp client_table.cpp
          connection.cpp connection_table.cpp event_log.cpp handshaker.cpp input_log.cpp leavers.cpp
          lobby.cpp match.cpp message_handler.cpp owner_handler.cpp pacing.cpp recorder.cpp
          relay_schedule.cpp room.cpp room_games.cpp room_table.cpp roster.cpp schedule.cpp
          scoreboard.cpp server.cpp shared_present.cpp snapshot_sender.cpp status_responder.cpp
          transport.cpp turn_queue.cpp turn_relay.cpp
  PUBLIC pacman_common pacman_protocol
  PRIVATE pacman_game_codec pacman_wire)
