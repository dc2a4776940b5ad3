include(CMakeDependentOption)
cmake_dependent_option(PACMAN_WEBRTC "Give the gateway data channels, which need three more libraries"
                       ON PACMAN_GATEWAY OFF)

pacman_library(pacman_server_web
  SOURCES find_page.cpp origins.cpp proxies.cpp
  PUBLIC pacman_protocol pacman_server_core
  PRIVATE pacman_common pacman_files pacman_os pacman_os_sockets pacman_server_net pacman_version
          pacman_wire)
target_compile_definitions(pacman_server_web PRIVATE PACMAN_DATA_FOLDER="${CMAKE_INSTALL_DATADIR}")

if(NOT PACMAN_GATEWAY)
  target_sources(pacman_server_web PRIVATE gateway_left_out.cpp)
  return()
endif()

find_package(ZLIB REQUIRED)
target_sources(pacman_server_web PRIVATE
  browsers.cpp connection_pool.cpp gateway.cpp gateway_thread.cpp link_preview.cpp site.cpp
  http/http_connection.cpp http/web_loop.cpp http/websocket_connection.cpp)
target_link_libraries(pacman_server_web PRIVATE
  pacman_log pacman_tcp nlohmann_json::nlohmann_json ZLIB::ZLIB)

if(PACMAN_WEBRTC)
  pkg_check_modules(webrtc REQUIRED IMPORTED_TARGET GLOBAL nice openssl>=3 usrsctp)
  target_sources(pacman_server_web PRIVATE
    webrtc/data_channels.cpp webrtc/dtls.cpp webrtc/ice_lite.cpp webrtc/peer_connection.cpp
    webrtc/sctp.cpp)
  target_link_libraries(pacman_server_web PRIVATE PkgConfig::webrtc)
else()
  target_sources(pacman_server_web PRIVATE webrtc/data_channels_left_out.cpp)
endif()
