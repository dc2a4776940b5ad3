# Screens, drawing, and sound as samples. No target here links a socket, a thread, a file, a
# database, a font library or a window: those come in through platform/.
add_subdirectory(language)
add_subdirectory(paint)
add_subdirectory(art)
add_subdirectory(input)
add_subdirectory(touch)
add_subdirectory(menu)
add_subdirectory(sound)
add_subdirectory(view)
add_subdirectory(watch)
add_subdirectory(platform)
add_subdirectory(collection)
add_subdirectory(practice)
add_subdirectory(editor)
add_subdirectory(settings)
add_subdirectory(session)
add_subdirectory(invite)
add_subdirectory(screens)

pacman_library(pacman_gui
  SOURCES app.cpp description.cpp trace.cpp
  PUBLIC pacman_gui_screens pacman_gui_view
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pacman_common pacman_gui_menu pacman_gui_touch
          pacman_protocol)
