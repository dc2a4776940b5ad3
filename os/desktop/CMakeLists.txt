# What only a window needs, apart from the rest so that the server links none of these.
if(WIN32)
  pacman_library(pacman_os_desktop
    SOURCES windows/display.cpp windows/key_map.cpp windows/keyboard.cpp windows/sound_device.cpp
            windows/system_font.cpp windows/wishes.cpp
    PRIVATE pacman_os comctl32 gdi32 imm32 usp10 winmm)
  return()
endif()

pkg_check_modules(pango REQUIRED IMPORTED_TARGET gio-2.0 pangocairo)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xrandr)
set(x11_sources linux/display.cpp linux/key_map.cpp linux/keyboard.cpp)

pacman_library(pacman_os_desktop
  SOURCES ${x11_sources} linux/sound_device.cpp linux/system_font.cpp linux/wishes.cpp
  PRIVATE PkgConfig::openal PkgConfig::pango PkgConfig::x11)

# The window system's macros, such as None, would reach the files after them.
set_source_files_properties(${x11_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
