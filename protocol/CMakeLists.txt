pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

pacman_library(pacman_protocol
  SOURCES address.cpp crypto.cpp game_choice.cpp link.cpp pasted_address.cpp reports.cpp
    text.cpp
  PUBLIC pacman_common
  PRIVATE pacman_os_ip_text PkgConfig::sodium PkgConfig::utf8proc)

add_subdirectory(game)
add_subdirectory(wire)
