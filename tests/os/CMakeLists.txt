if(PACMAN_WINDOW)
  pacman_tests(os_desktop_tests
    SOURCES system_font_test.cpp ../support/fontconfig_leaks.cpp
    LINK pacman_os_desktop)
endif()
