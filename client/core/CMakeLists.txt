pacman_library(pacman_client_core
  SOURCES autopilot.cpp best_score.cpp chat_feed.cpp client.cpp command_queue.cpp
          companion_turns.cpp connection.cpp credentials.cpp easing.cpp frame.cpp game_clock.cpp
          game_tracker.cpp input_pacer.cpp listings.cpp party.cpp pending_request.cpp
          prediction.cpp replay_fetcher.cpp room_tracker.cpp route.cpp server_finder.cpp
          session.cpp session_types.cpp timeline.cpp turn_log.cpp
  PUBLIC pacman_common pacman_protocol
  PRIVATE pacman_wire pacman_game_codec)
