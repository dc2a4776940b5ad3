# SFML 3 renamed its components and targets, and refuses a request for version 2.
find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
  set(sfml SFML::Graphics SFML::Audio)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
  set(sfml sfml-graphics sfml-audio)
endif()
pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xrandr)
pkg_check_modules(pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# All but the window and the speaker, so that tests can drive it with neither.
pacman_library(pacman_gui
  SOURCES
    app.cpp playback.cpp replay_files.cpp settings.cpp trace.cpp visit.cpp
    art/fruit.cpp art/neon.cpp art/outline.cpp art/sprites.cpp
    input/gamepad.cpp input/keys.cpp
    menu/menu.cpp menu/panel.cpp
    paint/atlas.cpp paint/canvas.cpp paint/glyphs.cpp paint/system_font.cpp paint/text.cpp
    screens/connecting.cpp screens/game.cpp screens/game_picker.cpp screens/host.cpp
    screens/join.cpp screens/lobby.cpp screens/replay.cpp screens/replays.cpp
    screens/room_rows.cpp screens/rooms.cpp screens/scores.cpp screens/screen.cpp
    screens/settings.cpp screens/title.cpp
    sound/cues.cpp sound/mixer.cpp sound/synth.cpp
    view/attract.cpp view/board.cpp view/game_view.cpp view/graphs.cpp view/hud.cpp
    view/labels.cpp view/layout.cpp view/notices.cpp view/scene.cpp view/targets.cpp
  PUBLIC pacman_files pacman_flags pacman_log pacman_client_net pacman_game_codec pacman_server_hosted
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::pango PkgConfig::utf8proc)

add_executable(pacman-client main.cpp platform/desktop.cpp platform/speaker.cpp platform/window.cpp)
target_link_libraries(pacman-client PRIVATE pacman_gui ${sfml} PkgConfig::x11)

install(TARGETS pacman-client COMPONENT client)
install(FILES pacman-client.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications
        COMPONENT client)
install(FILES pacman-client.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        COMPONENT client)

# Xlib's macros, such as None, would reach the files after it.
set_source_files_properties(platform/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
