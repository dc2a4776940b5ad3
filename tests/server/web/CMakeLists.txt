if(NOT PACMAN_WEBRTC)
  return()
endif()

pacman_library(pacman_test_browser
  SOURCES doubles/browser_bridge.cpp doubles/channel_client.cpp doubles/gateway_rig.cpp
          doubles/tcp_client.cpp doubles/test_browser.cpp doubles/websocket_client.cpp
  PUBLIC pacman_server_net pacman_server_web pacman_test_support
  PRIVATE pacman_storage nlohmann_json::nlohmann_json PkgConfig::webrtc)

pacman_tests(gateway_tests
  SOURCES data_channel_test.cpp gateway_test.cpp playing_test.cpp proxies_test.cpp queues_test.cpp
          site_test.cpp doubles/library_clock.cpp
  LINK pacman_common pacman_simulator pacman_test_browser pacman_test_http pacman_wire
       nlohmann_json::nlohmann_json)
add_dependencies(gateway_tests pacman-cli pacman-server)
