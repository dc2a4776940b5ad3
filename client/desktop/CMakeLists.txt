# SFML 3 renamed its components and targets, and refuses a request for version 2.
find_package(SFML 3 QUIET COMPONENTS Graphics)
if(SFML_FOUND)
  set(sfml SFML::Graphics)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
  set(sfml sfml-graphics)
endif()

add_subdirectory(services)

add_executable(pacman-client
  event_reader.cpp flags.cpp frame_loop.cpp main.cpp speaker.cpp window.cpp)
target_link_libraries(pacman-client PRIVATE
  pacman_client_net pacman_common pacman_desktop_services pacman_files pacman_flags pacman_gui
  pacman_gui_art pacman_gui_input pacman_gui_language pacman_gui_paint pacman_gui_platform pacman_gui_screens
  pacman_gui_sound pacman_log pacman_os pacman_os_desktop pacman_sharing ${sfml})
pacman_resources(pacman-client "Pac-Man")
# On Windows it opens no console, and still begins at main.
set_target_properties(pacman-client PROPERTIES WIN32_EXECUTABLE ON)

install(TARGETS pacman-client COMPONENT client)
install(FILES pacman-client.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT client)
install(FILES pacman-client.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        COMPONENT client)
