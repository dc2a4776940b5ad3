pacman_library(pacman_client_core
  SOURCES autopilot.cpp best_score.cpp companion_turns.cpp connection.cpp corridor_path.cpp
          credentials.cpp dialler.cpp easing.cpp ending.cpp frame.cpp game_clock.cpp
          game_tracker.cpp input_pacer.cpp live_recording.cpp party.cpp prediction.cpp
          request_queue.cpp room_tracker.cpp server_finder.cpp session.cpp timeline.cpp turn_log.cpp
  PUBLIC pacman_common pacman_game_codec pacman_protocol pacman_wire)
