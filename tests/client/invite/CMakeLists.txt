pacman_tests(invite_tests
  SOURCES invitation_card_test.cpp invitation_test.cpp
  LINK pacman_gui_invite pacman_gui_screens pacman_gui_simulator PkgConfig::qrcodegencpp)
