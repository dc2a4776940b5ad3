pacman_tests(desktop_tests
  SOURCES services_test.cpp settings_test.cpp ../../support/fontconfig_leaks.cpp
  LINK pacman_client_core pacman_desktop_services pacman_gui_settings pacman_test_support
       nlohmann_json::nlohmann_json)

pacman_tests(language_tests
  SOURCES language_test.cpp ../../support/fontconfig_leaks.cpp
  LINK pacman_desktop_services pacman_gui_simulator pacman_test_support)
