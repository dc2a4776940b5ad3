pacman_library(pacman_server_core
  SOURCES clients.cpp connection.cpp context.cpp desk.cpp gate.cpp match.cpp room.cpp rooms.cpp
          roster.cpp schedule.cpp server.cpp transport.cpp turn_queue.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_wire pacman_game_codec)
