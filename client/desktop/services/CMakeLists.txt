pacman_library(pacman_desktop_services
  SOURCES desktop_platform.cpp disk_user_files.cpp disk_storage.cpp system_typesetter.cpp
          threaded_hosting.cpp
  PUBLIC pacman_client_net pacman_gui_paint pacman_gui_platform pacman_gui_translations
         pacman_port_mapping
  PRIVATE pacman_client_in_process pacman_common pacman_files pacman_log pacman_os pacman_os_desktop
          pacman_protocol pacman_server_hosted pacman_server_web pacman_storage fmt::fmt)
