pacman_library(pacman_server_core
  SOURCES admission.cpp catch_tally.cpp chat.cpp client_table.cpp connection.cpp
          connection_table.cpp event_log.cpp game_runner.cpp handshaker.cpp input_log.cpp
          latency_equalizer.cpp leavers.cpp lobby.cpp match.cpp pacing.cpp publisher.cpp
          recorder.cpp relay_schedule.cpp requests.cpp room.cpp room_table.cpp roster.cpp
          schedule.cpp scoreboard.cpp server.cpp status_responder.cpp transport.cpp turn_queue.cpp
          turn_relay.cpp
  PUBLIC pacman_common pacman_protocol
  PRIVATE pacman_game_codec pacman_wire)
