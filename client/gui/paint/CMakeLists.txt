pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

pacman_library(pacman_gui_paint
  SOURCES atlas.cpp canvas.cpp glyphs.cpp pixel_font.cpp text.cpp
  PUBLIC pacman_gui_language
  PRIVATE PkgConfig::utf8proc)
