if(VCPKG_TOOLCHAIN)
  set(port nayuki-qr-code-generator)
  find_package(unofficial-${port} CONFIG REQUIRED GLOBAL)
  add_library(PkgConfig::qrcodegencpp ALIAS unofficial::${port}::${port})
else()
  pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET GLOBAL qrcodegencpp)
endif()

pacman_library(pacman_gui_invite
  SOURCES invitation.cpp invitation_card.cpp qr_code.cpp
  PUBLIC pacman_client_core pacman_gui_paint pacman_gui_platform pacman_protocol
  PRIVATE pacman_gui_art PkgConfig::qrcodegencpp)
