pacman_library(pacman_wire
  SOURCES channel.cpp cipher.cpp datagram.cpp estimate.cpp invitation.cpp link_quality.cpp
          open_datagram.cpp sealed_messages.cpp turn_stream.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_game_codec PkgConfig::sodium)
pacman_schema(pacman_wire datagrams.fbs)
