pacman_tests(touch_tests SOURCES gestures_test.cpp LINK pacman_gui_touch)
