# What `cmake --install` installs, and the .deb files that the `package` target makes of it.
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(CPACK_COMPONENTS_ALL cli server)

install(TARGETS pacman-cli COMPONENT cli)

install(TARGETS pacman-server COMPONENT server)
install(PROGRAMS ${packaging}/server/pacman-manage TYPE BIN COMPONENT server)
install(FILES ${packaging}/server/pacman-server.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES ${packaging}/server/pacman-server.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/pacman-server
        COMPONENT server)

# The window installs its own files.
if(PACMAN_WINDOW)
  list(APPEND CPACK_COMPONENTS_ALL client)
endif()

foreach(component ${CPACK_COMPONENTS_ALL})
  # Each program that can host has its own copy of the page, so that its package stands alone.
  if(PACMAN_GATEWAY AND NOT component STREQUAL cli)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web OPTIONAL
            DESTINATION ${CMAKE_INSTALL_DATADIR}/pacman-${component} COMPONENT ${component})
  endif()
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright
          DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pacman-${component} COMPONENT ${component})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The pacman project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLI_DESCRIPTION "The command line: simulate, join with a bot, manage a server.")
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The dedicated server.")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS pacman-cli)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS passwd)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    ${packaging}/server/postinst ${packaging}/server/prerm ${packaging}/server/postrm)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game in a window: play, host, watch and replay.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS fonts-dejavu-core)
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS
    "pacman-cli, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")

include(CPack)
