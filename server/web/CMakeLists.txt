pacman_library(pacman_server_web
  SOURCES find_page.cpp gateway_left_out.cpp proxies.cpp
  PUBLIC pacman_protocol
  PRIVATE pacman_common)
target_compile_definitions(pacman_server_web PRIVATE PACMAN_BUILT_PAGE="${PROJECT_SOURCE_DIR}/build/web")
