pacman_library(pacman_gui_sound
  SOURCES cues.cpp mixer.cpp queue_depth.cpp synth.cpp
  PUBLIC pacman_common
  PRIVATE pacman_gui_paint)
