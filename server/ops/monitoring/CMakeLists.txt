pacman_library(pacman_monitoring PUBLIC pacman_protocol pacman_server_admin pacman_server_core)

if(PACMAN_MONITORING)
  pacman_library(pacman_plain_http SOURCES plain_http.cpp PUBLIC pacman_protocol PRIVATE pacman_tcp)
  pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
  target_sources(pacman_monitoring PRIVATE
    agones.cpp agones_sidecar.cpp metrics.cpp monitoring.cpp)
  target_link_libraries(pacman_monitoring PUBLIC pacman_plain_http PRIVATE
    pacman_log pacman_os pacman_version fmt::fmt nlohmann_json::nlohmann_json PkgConfig::prometheus)
else()
  target_sources(pacman_monitoring PRIVATE monitoring_left_out.cpp)
endif()
