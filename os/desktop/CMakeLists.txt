# What only a window needs, apart from the rest so that the server links neither X11 nor Pango.
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xrandr)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)

pacman_library(pacman_os_desktop
  SOURCES linux/display.cpp linux/system_font.cpp
  PRIVATE PkgConfig::pango PkgConfig::x11)

# Xlib's macros, such as None, would reach the files after it.
set_source_files_properties(linux/display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
