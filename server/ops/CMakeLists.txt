pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

pacman_library(pacman_ops
  SOURCES admin.cpp agones.cpp config_file.cpp metrics.cpp metrics_endpoint.cpp
          serve.cpp settings.cpp
  PUBLIC pacman_admin_socket pacman_files pacman_flags pacman_json pacman_log pacman_version
         pacman_server_net pacman_storage
  PRIVATE pacman_asio CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
          PkgConfig::httplib PkgConfig::prometheus)
