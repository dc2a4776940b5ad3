add_subdirectory(monitoring)

pacman_library(pacman_ops
  SOURCES admin.cpp config_file.cpp database_watcher.cpp serve.cpp settings.cpp
          settings_reader.cpp
  PUBLIC pacman_admin_socket pacman_flags pacman_log pacman_monitoring pacman_protocol
         pacman_server_core pacman_server_net pacman_storage
  PRIVATE pacman_asio pacman_common pacman_files pacman_json pacman_os pacman_version fmt::fmt
          nlohmann_json::nlohmann_json)
