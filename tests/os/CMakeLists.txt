pacman_tests(os_tests
  SOURCES file_test.cpp sockets_test.cpp
  LINK pacman_asio pacman_os pacman_os_sockets pacman_test_support)

if(NOT LINUX)
  return()
endif()

# The same tests, of the sockets that other systems use.
pacman_tests(portable_sockets_tests
  SOURCES sockets_test.cpp ../../os/portable/batch_socket.cpp ../../os/portable/local_socket.cpp
  LINK pacman_asio pacman_os pacman_test_support PkgConfig::sodium
  PREFIX Portable)
target_compile_definitions(portable_sockets_tests PRIVATE PACMAN_PORTABLE_SOCKETS)

if(PACMAN_WINDOW)
  pacman_tests(os_desktop_tests
    SOURCES system_font_test.cpp ../support/fontconfig_leaks.cpp
    LINK pacman_os_desktop)
endif()
