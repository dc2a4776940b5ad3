set(patterns "")
foreach(name level17 level21-a level21-b level21-goodrich)
  set(file ${PROJECT_SOURCE_DIR}/common/patterns/${name}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} script)
  string(REGEX MATCH "[0-9]+" level ${name})
  string(APPEND patterns "Pattern{${level}, R\"-(${script})-\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/patterns.inc CONTENT "@patterns@" @ONLY)

pacman_library(pacman_gui_practice
  SOURCES patterns.cpp practice_run.cpp trainer.cpp
  PUBLIC pacman_common pacman_gui_watch)
target_include_directories(pacman_gui_practice PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
