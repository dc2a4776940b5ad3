pacman_tests(evening_tests
  SOURCES interrupted_evenings_test.cpp whole_evening_test.cpp
  LINK pacman_gui_screens pacman_gui_simulator)
