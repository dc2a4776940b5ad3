pacman_library(pacman_gui_input
  SOURCES controls.cpp gamepad.cpp keyboard_layout.cpp keys.cpp pad_buttons.cpp pad_models.cpp
          sofa.cpp
  PUBLIC pacman_gui_paint)
