pacman_library(pacman_monitoring PUBLIC pacman_protocol pacman_server_admin pacman_server_core)

if(PACMAN_MONITORING)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
  target_sources(pacman_monitoring PRIVATE
    agones.cpp agones_sidecar.cpp metrics.cpp metrics_endpoint.cpp monitoring.cpp)
  target_link_libraries(pacman_monitoring PRIVATE
    pacman_log pacman_os pacman_version fmt::fmt nlohmann_json::nlohmann_json PkgConfig::httplib
    PkgConfig::prometheus)
else()
  target_sources(pacman_monitoring PRIVATE monitoring_left_out.cpp)
endif()
