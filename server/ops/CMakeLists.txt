add_subdirectory(monitoring)

pacman_library(pacman_ops
  SOURCES config_file.cpp public_access.cpp serve.cpp settings.cpp settings_reader.cpp
  PUBLIC pacman_flags pacman_log pacman_monitoring pacman_protocol pacman_server_core
         pacman_server_web pacman_storage
  PRIVATE pacman_admin_socket pacman_asio pacman_common pacman_files pacman_os pacman_port_mapping
          pacman_server_admin pacman_server_net pacman_version pacman_wire)
