pacman_tests(protocol_tests
  SOURCES address_test.cpp channel_test.cpp daily_test.cpp link_quality_test.cpp messages_test.cpp
          score_book_test.cpp text_test.cpp wire_test.cpp
  LINK pacman_game_codec pacman_test_support pacman_wire)

add_subdirectory(game)
