set(services ${PROJECT_SOURCE_DIR}/client/web/services)
pacman_library(pacman_browser_storage
  SOURCES browser_double.cpp ${services}/browser_archive.cpp ${services}/browser_replays.cpp
          ${services}/browser_scores.cpp ${services}/browser_storage.cpp ${services}/store.cpp
  PUBLIC nlohmann_json::nlohmann_json pacman_gui_session pacman_server_core)

pacman_tests(browser_storage_tests
  SOURCES browser_storage_test.cpp
  LINK pacman_browser_storage pacman_gui_settings pacman_test_support)
