pacman_library(pacman_gui_simulator
  SOURCES lan_party.cpp picture_file.cpp
          simulated_network.cpp simulated_platform.cpp simulated_server.cpp
  PUBLIC pacman_gui_translations pacman_client_core pacman_common pacman_gui pacman_gui_paint pacman_gui_platform
         pacman_server_core pacman_server_in_process pacman_simulator
  PRIVATE pacman_client_in_process pacman_gui_screens)
