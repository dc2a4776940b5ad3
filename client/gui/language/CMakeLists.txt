pacman_library(pacman_gui_language
  SOURCES catalogue.cpp languages.cpp plural_rule.cpp
  PUBLIC pacman_common)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogues})
set(entries "")
foreach(file ${catalogues})
  cmake_path(GET file STEM code)
  file(READ ${file} text)
  string(APPEND entries "{\"${code}\", R\"po(${text})po\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/catalogues.inc CONTENT "@entries@" @ONLY)

pacman_library(pacman_gui_translations SOURCES built_in.cpp PUBLIC pacman_gui_language)
target_include_directories(pacman_gui_translations PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_options(pacman_gui_translations PRIVATE -Wno-overlength-strings)
