pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET GLOBAL qrcodegencpp)

pacman_library(pacman_gui_invite
  SOURCES invitation.cpp invitation_card.cpp qr_code.cpp
  PUBLIC pacman_client_core pacman_gui_paint pacman_gui_platform pacman_protocol
  PRIVATE pacman_gui_art PkgConfig::qrcodegencpp)
