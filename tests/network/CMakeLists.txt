pacman_library(pacman_simulator
  SOURCES simulator/raw_client.cpp simulator/raw_server.cpp simulator/match_audit.cpp simulator/relay.cpp simulator/seeded_random.cpp simulator/turn_audit.cpp
          simulator/link_emulator.cpp simulator/world.cpp
  PUBLIC pacman_client_core pacman_game_codec pacman_server_core pacman_sharing pacman_test_support pacman_wire
  PRIVATE PkgConfig::sodium)

pacman_tests(network_tests
  SOURCES big_room_test.cpp company_test.cpp field_test.cpp hosting_test.cpp login_test.cpp
          connection_test.cpp feel_test.cpp guard_test.cpp lasting_games_test.cpp lasting_rooms_test.cpp rooms_test.cpp
          dropouts_test.cpp owner_test.cpp party_test.cpp latency_equalizer_test.cpp
          transports_test.cpp channel_test.cpp turn_stream_test.cpp front_door_test.cpp order_test.cpp
          watching_test.cpp
  LINK pacman_server_in_process pacman_server_net pacman_simulator)
