pacman_library(pacman_server_core
  SOURCES admission.cpp blocklist.cpp broadcaster.cpp catch_tally.cpp chat.cpp client_table.cpp
          connection.cpp connection_table.cpp dealer.cpp event_log.cpp field.cpp game_runner.cpp
          handshaker.cpp heats.cpp input_log.cpp latency_equalizer.cpp leavers.cpp lobby.cpp
          logins.cpp match.cpp ownership.cpp pacing.cpp person.cpp publisher.cpp recorder.cpp
          relay_schedule.cpp requests.cpp restore.cpp room.cpp room_picker.cpp room_table.cpp
          roster.cpp round.cpp saved_room.cpp schedule.cpp scoreboard.cpp server.cpp
          status_responder.cpp transport.cpp turn_queue.cpp turn_relay.cpp
  PUBLIC pacman_common pacman_protocol
  PRIVATE pacman_game_codec pacman_wire)
pacman_schema(pacman_server_core saved_room.fbs --cpp-std c++17 --gen-object-api --no-includes
              --cpp-include protocol/messages.hpp)
