pacman_library(pacman_client_core
  SOURCES autopilot.cpp best_score.cpp credentials.cpp easing.cpp estimate.cpp frame.cpp game_clock.cpp link.cpp
          link_quality.cpp listings.cpp play.cpp prediction.cpp room_tracker.cpp route.cpp
          session.cpp session_types.cpp timeline.cpp turn_log.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_wire pacman_game_codec)
