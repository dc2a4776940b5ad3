pacman_library(pacman_wire
  SOURCES channel.cpp client_messages.cpp datagram.cpp estimate.cpp invitation.cpp link_quality.cpp
          open_messages.cpp server_messages.cpp transcript.cpp turn_stream.cpp
  PUBLIC pacman_game_codec pacman_protocol
  PRIVATE PkgConfig::sodium)
pacman_schema(pacman_wire messages.fbs)
